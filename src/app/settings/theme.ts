import { type Settings, useOwnSettings } from "../state/settings.ts";

export function followTheme(): void {
  const apply = ({ theme }: Settings): void => {
    const { dataset } = document.documentElement;
    if (dataset.theme !== theme) dataset.theme = theme;
  };
  apply(useOwnSettings.getState());
  useOwnSettings.subscribe(apply);
}
