export default function SuitesScreen() {
  return null;
}
