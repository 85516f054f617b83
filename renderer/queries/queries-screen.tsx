export default function QueriesScreen() {
  return null;
}
