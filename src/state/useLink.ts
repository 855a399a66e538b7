import { useEffect, useState } from "react";
import { messageOf } from "../core/model/errors.ts";
import { useIsBusy } from "./answers.ts";
import { useParams } from "./route.ts";
import { isPrivatePage, linkToView, type LinkChoices, type MadeLink } from "./sharing.ts";
import { useAddress, useAuthor } from "./storage/preferences.ts";

/** The published copy that links point to, where the page runs on the user's own computer or network. */
export function usePublishedAddress(): string | undefined {
  const typed = useAddress().trim();
  return isPrivatePage && /^https?:\/\/[^\s/]\S*$/.test(typed) ? typed : undefined;
}

/** A link to the view, made once the view is complete. */
export function useLink(options: LinkChoices): Partial<MadeLink> & { error?: string } {
  const isSettled = !useIsBusy();
  const [made, setMade] = useState<Partial<MadeLink> & { for: string; error?: string }>();
  const wanted = JSON.stringify([options, useAuthor(), useParams().toString()]);

  useEffect(() => {
    if (!isSettled) return;
    let isCurrent = true;
    linkToView((JSON.parse(wanted) as [LinkChoices])[0]).then(
      (link) => isCurrent && setMade({ for: wanted, ...link }),
      (failure) => isCurrent && setMade({ for: wanted, error: messageOf(failure) }),
    );
    return () => void (isCurrent = false);
  }, [wanted, isSettled]);

  return made?.for === wanted ? made : {};
}
