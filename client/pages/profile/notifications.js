/** Notifications on this device: on or off, and their quiet hours. */

import {
  clockTime,
  isOn,
  obstacle,
  quietHours,
  setQuietHours,
  turnOff,
  turnOn,
} from "../../features/notifications/subscription.js";
import { say } from "../../features/notifications/words.js";
import { h } from "../../lib/render.js";
import { button } from "../../ui/controls.js";
import { toastFailure } from "../../ui/toast.js";

const HOURS = [...Array(24).keys()];

export function notificationSettings() {
  /** @type {ReturnType<typeof quietHours> | null} What is chosen and not yet saved. */
  let chosen = null;
  let saving = Promise.resolve();

  /** @type {(edge: "start" | "end", hour: number) => Promise<void>} */
  async function choose(edge, hour) {
    const hours = { ...(chosen ?? quietHours()), [edge]: hour };
    chosen = hours;
    saving = saving.then(() => setQuietHours(hours)).catch(toastFailure);
    await saving;
    if (chosen === hours) chosen = null;
  }

  /** @type {(label: string, edge: "start" | "end") => import("../../lib/render.js").Content} */
  const hourField = (label, edge) =>
    h(
      "label",
      label,
      h(
        "select.ui-input",
        {
          value: String((chosen ?? quietHours())[edge]),
          onchange: ({ target }) => choose(edge, Number(target.value)),
        },
        HOURS.map((hour) => h("option", { value: String(hour) }, clockTime(hour))),
      ),
    );

  return () => {
    const [hindrance, on] = [obstacle(), isOn()];
    const change = on ? button(say("turnOff"), turnOff) : button(say("turnOn"), turnOn);
    const hours = [hourField(say("quietFrom"), "start"), hourField(say("quietUntil"), "end")];
    return h(
      "section.profile-part.ui-panel",
      { tabindex: -1 },
      h("h2", say("title")),
      h("p", say("about")),
      h("p.profile-status", { role: "status" }, say(hindrance ?? (on ? "on" : "off"))),
      !hindrance && h("div.profile-buttons", change),
      on && [h("div.profile-hours", hours), h("p", say("anyHour"))],
    );
  };
}
