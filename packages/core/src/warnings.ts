export type WarningCode =
  | 'DAMAGED_FILE'
  | 'PAGE_UNREADABLE'
  | 'PAGE_LIMIT'
  | 'PAGES_MISSING'
  | 'HIDDEN_TEXT'
  | 'COVERED_TEXT'
  | 'VISIBILITY_UNCHECKED'
  | 'REDLINE'
  | 'OCR_NEEDED'
  | 'OCR_FAILED'
  | 'PICTURE_UNREAD'
  | 'LOW_CONFIDENCE'
  | 'GARBLED_TEXT'
  | 'STRUCTURE_UNCERTAIN'
  | 'LANGUAGES_DIFFER'
  | 'ATTACHMENT_UNREAD'
  | 'PICTURES_COVERED'
  | 'PAGE_WITHHELD'
  | 'PII_FOUND'
  | 'PII_REDACTED';

/** A message never quotes the document. */
export interface Warning {
  code: WarningCode;
  message: string;
  page?: number;
  /** The name of the attachment that it is about, whose page `page` then is. It is redacted like the text. */
  attachment?: string;
}
