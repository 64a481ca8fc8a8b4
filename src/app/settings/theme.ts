import { type Settings, useSettings } from "../state/settings.ts";

export function followTheme(): void {
  const apply = ({ theme }: Settings): void => {
    const { dataset } = document.documentElement;
    if (dataset.theme !== theme) dataset.theme = theme;
  };
  apply(useSettings.getState());
  useSettings.subscribe(apply);
}
