import { Component, type ReactNode } from "react";
import { paneWords } from "../../text/pane";
import { Notice, Section, useWords } from "../common";

function Crashed({ error }: { error: Error }) {
  const words = useWords(paneWords).crashed;
  return (
    <Section title={words.title} hint={error.message}>
      <Notice intent="error" action={{ label: words.reload, onClick: () => location.reload() }}>
        {words.remedy}
      </Notice>
    </Section>
  );
}

/** Keeps a fault in one view, or a view that fails to download, from blanking the whole pane. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { error?: Error }> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError(error: Error) {
    return { error };
  }

  override render() {
    return this.state.error ? <Crashed error={this.state.error} /> : this.props.children;
  }
}
