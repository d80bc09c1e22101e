import type { Speech } from "../../shell/speech";

export const speech: Speech = {
  howToType: "",
  read: (typed) => typed,
  describe: () => [],
  announce: () => [],
};
