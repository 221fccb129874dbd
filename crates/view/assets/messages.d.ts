// messages.js is made from the catalogue, by crates/messages/src/scripts.rs.

export type MessagePart =
  | string
  | { name: string; grouped: boolean }
  | { by: string; variants: Record<string, MessagePart[]> };

export const MESSAGES: Record<string, MessagePart[]>;
/** The tag of the locale that they are in. */
export const LOCALE: string;
