import { useEffect, useState } from "react";
import { messageOf } from "../core/model/errors.ts";

interface Replied<Reply> {
  reply?: Reply;
  failure?: string;
}

/** Asks again whenever `ask` is another function. The last reply stays, as stale, so that the page need not flicker. */
export function useReply<Reply>(ask: (() => Promise<Reply>) | undefined): Replied<Reply> & { isStale: boolean } {
  const [state, setState] = useState<Replied<Reply> & { ask?: unknown }>({});
  useEffect(() => {
    let isCurrent = true;
    ask?.().then(
      (reply) => isCurrent && setState({ reply, ask }),
      (error: unknown) => isCurrent && setState(({ reply }) => ({ reply, failure: messageOf(error), ask })),
    );
    return () => void (isCurrent = false);
  }, [ask]);
  return { reply: state.reply, failure: state.failure, isStale: state.ask !== ask };
}
