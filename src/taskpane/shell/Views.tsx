import { Button, makeStyles, Tab, TabList, tokens } from "@fluentui/react-components";
import { lazy, Suspense, useCallback, useState, type ComponentType } from "react";
import { paneWords } from "../../text/pane";
import { Progress, useWords } from "../common";
import { OpenViewContext, ShownContext, type View } from "../common/navigation";
import FiguresView from "../figures/FiguresView";
import { ErrorBoundary } from "./ErrorBoundary";
import { HelpMenu } from "./HelpMenu";

const tabs = ["figures", "fit", "agreement"] as const;

const components: Record<View, ComponentType> = {
  figures: FiguresView,
  fit: lazy(() => import(/* webpackChunkName: "fit" */ "../models/ModelView")),
  agreement: lazy(() => import(/* webpackChunkName: "agreement" */ "../agreement/AgreementView")),
  selfCheck: lazy(() => import(/* webpackChunkName: "selfcheck" */ "../selfcheck/SelfCheckView")),
};

const useStyles = makeStyles({
  frame: { display: "flex", flexDirection: "column", height: "100vh", overflowWrap: "anywhere" },
  header: {
    display: "flex",
    alignItems: "center",
    padding: "0 4px",
    zIndex: 2,
    borderBottom: `1px solid ${tokens.colorNeutralStroke2}`,
  },
  tabs: { flexGrow: 1 },
  language: { minWidth: 0, padding: "5px 6px", whiteSpace: "nowrap", fontWeight: tokens.fontWeightRegular },
  main: { flexGrow: 1, minHeight: 0 },
  // Each view scrolls by itself, and so keeps its place.
  view: {
    position: "relative",
    height: "100%",
    overflowY: "auto",
    padding: "0 16px",
    scrollPadding: "16px 0 96px",
  },
  loading: { padding: "24px 0" },
  unseen: { position: "absolute", clipPath: "inset(50%)", width: "1px", height: "1px", overflow: "hidden" },
});

export function Views({ onSwitchLanguage }: { onSwitchLanguage: () => void }) {
  const styles = useStyles();
  const words = useWords(paneWords);
  const [{ shown, opened }, setViews] = useState<{ shown: View; opened: View[] }>({
    shown: "figures",
    opened: ["figures"],
  });
  const open = useCallback(
    (view: View) => setViews((was) => ({ shown: view, opened: [...new Set([...was.opened, view])] })),
    [],
  );

  return (
    <OpenViewContext value={open}>
      <div className={styles.frame}>
        <header className={styles.header}>
          <h1 className={styles.unseen}>Errband</h1>
          <TabList
            className={styles.tabs}
            selectedValue={shown}
            onTabSelect={(_, { value }) => open(value as View)}
          >
            {tabs.map((tab) => (
              <Tab key={tab} value={tab}>
                {words.views[tab]}
              </Tab>
            ))}
          </TabList>
          <Button
            className={styles.language}
            appearance="subtle"
            aria-label={words.otherLanguage.label}
            onClick={onSwitchLanguage}
          >
            {words.otherLanguage.short}
          </Button>
          <HelpMenu />
        </header>
        <main className={styles.main}>
          {opened.map((view) => {
            const Content = components[view];
            return (
              <div
                key={view}
                className={styles.view}
                role={view === "selfCheck" ? "group" : "tabpanel"}
                aria-label={words.views[view]}
                hidden={view !== shown}
              >
                <ShownContext value={view === shown}>
                  <ErrorBoundary>
                    <Suspense
                      fallback={
                        <div className={styles.loading}>
                          <Progress label={words.loading} />
                        </div>
                      }
                    >
                      <Content />
                    </Suspense>
                  </ErrorBoundary>
                </ShownContext>
              </div>
            );
          })}
        </main>
      </div>
    </OpenViewContext>
  );
}
