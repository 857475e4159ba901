/** Nobody plans a birthday to the second. */
export const roughly = (wait: string): string => wait.split(/, | and /, 2).join(" and ");
