export default function ModelView() {
  return null;
}
