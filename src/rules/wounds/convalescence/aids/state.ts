/** The options for aids, and what is stored for them. */

export const fields = {};

export const blank = () => ({});

/** The fields that only keep track. */
export const bookkeeping: string[] = [];

export const options = {};

export const prompts = [] as const;

export const itemFields = {};

export const blankItem = () => ({});
