import { useEffect, useState, type ComponentType } from "react";

/**
 * A component whose code is fetched when it is first drawn, or on `preload`.
 * React's own `lazy` holds its placeholder for 300 ms, however soon the code comes.
 */
export function onDemand<Props extends object>(fetchCode: () => Promise<{ default: ComponentType<Props> }>) {
  let code: { default: ComponentType<Props> } | undefined;
  const preload = async () => (code = await fetchCode());

  function OnDemand(props: Props) {
    const [{ Loaded, failure }, setState] = useState<{ Loaded?: ComponentType<Props>; failure?: Error }>({
      Loaded: code?.default,
    });
    useEffect(() => {
      if (Loaded) return;
      preload().then(
        (fetched) => setState({ Loaded: fetched.default }),
        (error: Error) => setState({ failure: error }),
      );
    }, [Loaded]);
    if (failure) throw failure;
    return Loaded ? <Loaded {...props} /> : <div aria-busy className="waiting" />;
  }
  return Object.assign(OnDemand, { preload });
}
