import { type ComponentType, lazy, type ReactNode } from "react";
import { Callout } from "../verdicts/Callout.tsx";
import { UnlessOutdated } from "./UnlessOutdated.tsx";

const Undelivered = (): ReactNode => (
  <UnlessOutdated>
    <Callout title="This view could not be downloaded">Check your connection, and reload the page.</Callout>
  </UnlessOutdated>
);

/** A component that is downloaded when it is first shown, and says so if that fails. */
export const onDemand = <Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> =>
  lazy(async () => ({ default: await load().catch((): ComponentType<Props> => Undelivered) }));
