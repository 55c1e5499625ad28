/** Reads dates from the world's calendar. */

/** dnd5e gives the calendar's class its formatters. A calendar from another module may have none, or no months. */
interface Calendar {
  months?: { values: unknown[] } | null;
  timeToComponents(time: number): { month: number };
  constructor: { formatMonthDayYear?(calendar: Calendar, components: object, options: object): string };
}

/** The date at a world time, as dnd5e words it. It is undefined if the calendar cannot say. */
export function calendarDate(time: number): string | undefined {
  const calendar = game.time.calendar as unknown as Calendar;
  if (!calendar.months) return undefined;
  const components = calendar.timeToComponents(time);
  if (!calendar.months.values[components.month]) return undefined;
  return calendar.constructor.formatMonthDayYear?.(calendar, components, {});
}
