import { Button, makeStyles, tokens, typographyStyles } from "@fluentui/react-components";
import { welcomeWords } from "../../text/welcome";
import { Hint, Stack, TaskStatus, useLanguage, useTask, useWords } from "../common";
import { useData } from "../data";

const useStyles = makeStyles({
  introduction: { padding: "32px 0 16px", textAlign: "center" },
  title: { ...typographyStyles.subtitle1, margin: "12px 0 4px", textWrap: "balance" },
  lead: { margin: 0, color: tokens.colorNeutralForeground2 },
  offer: { padding: "16px 0" },
});

export function Introduction() {
  const styles = useStyles();
  const words = useWords(welcomeWords);
  return (
    <div className={styles.introduction}>
      <img src="assets/icon.svg" alt="" width={56} height={56} />
      <h2 className={styles.title}>{words.title}</h2>
      <p className={styles.lead}>{words.lead}</p>
    </div>
  );
}

export function SampleOffer() {
  const words = useWords(welcomeWords);
  const language = useLanguage();
  const { choose } = useData();
  const task = useTask();
  const insert = () =>
    task.run(async (controls) => {
      const { insertSample } = await import(/* webpackChunkName: "sample" */ "../../excel/sample");
      choose(await insertSample(language, controls));
    });
  return (
    <div className={useStyles().offer}>
      <Stack>
        <Hint>{words.noData}</Hint>
        <Button appearance="primary" disabledFocusable={task.busy} onClick={insert}>
          {words.insertSample}
        </Button>
        <TaskStatus task={task} label={words.inserting} />
      </Stack>
    </div>
  );
}
