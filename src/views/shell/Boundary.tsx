import { Component, type ReactNode } from "react";

/** Shows a view, or says why it cannot be shown. */
export class Boundary extends Component<{ children: ReactNode }, { error?: Error }> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError(error: Error) {
    return { error };
  }

  override render() {
    const { error } = this.state;
    if (!error) return this.props.children;
    return (
      <div className="empty" role="alert">
        <p>This view could not be shown ({error.message}). Your labels and verdicts are saved.</p>
        <button onClick={() => location.reload()}>Reload the page</button>
      </div>
    );
  }
}
