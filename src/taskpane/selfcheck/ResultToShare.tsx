import { Button, Textarea } from "@fluentui/react-components";
import { selfCheckWords } from "../../text/selfcheck";
import { Hint, Row, Section, useTask, useWords } from "../common";

export function ResultToShare({ text }: { text: string }) {
  const words = useWords(selfCheckWords);
  const { state, run } = useTask();
  return (
    <Section title={words.share} hint={words.shareHint}>
      <Textarea readOnly size="small" rows={8} resize="vertical" value={text} aria-label={words.share} />
      <Row>
        <Button onClick={() => run(() => navigator.clipboard.writeText(text))}>{words.copy}</Button>
        <div role="status">
          {state.status === "done" && <Hint>{words.copied}</Hint>}
          {state.status === "failed" && <Hint>{words.copyByHand}</Hint>}
        </div>
      </Row>
    </Section>
  );
}
