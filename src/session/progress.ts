export interface TaskProgress {
  label: string;
  share: number;
  startedAt: number;
  shownAt: number;
}

/** How far some work has come. */
export interface Report {
  label: string;
  share: number;
  time: number;
}

export function progressAfter(last: TaskProgress | undefined, { label, share, time }: Report): TaskProgress {
  const startedAt = last?.label === label && share > 0 ? last.startedAt : time;
  return { label, share, startedAt, shownAt: time };
}
