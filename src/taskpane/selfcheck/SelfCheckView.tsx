export default function SelfCheckView() {
  return null;
}
