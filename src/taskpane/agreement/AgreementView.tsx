export default function AgreementView() {
  return null;
}
