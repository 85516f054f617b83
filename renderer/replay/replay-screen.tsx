export default function ReplayScreen() {
  return null;
}
