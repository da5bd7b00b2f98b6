import type { Document } from '@pdfx/core';
import { spelledOut } from '../tables/headers.ts';

/** A string of a document that is not in a block. */
export interface Field {
  /** Such as `metadata.author`. */
  path: string;
  text: string;
  /** What the file calls it, where that says what it holds. */
  label?: string;
  isUrl?: boolean;
  isFileName?: boolean;
}

type FieldHomes = Pick<Document, 'info' | 'pages' | 'attachments'>;

/** The document's parts with each such string replaced. This is the one list of them, for reading and for writing. */
export function mapFields(document: FieldHomes, replace: (field: Field) => string): FieldHomes {
  const { metadata, bookmarks, formFields, pageLabels } = document.info;
  const meta = (key: 'title' | 'author' | 'subject' | 'keywords'): string | null =>
    metadata[key] &&
    replace({ path: `metadata.${key}`, text: metadata[key], label: key === 'author' ? key : undefined });
  const info = {
    ...document.info,
    metadata: {
      ...metadata,
      title: meta('title'),
      author: meta('author'),
      subject: meta('subject'),
      keywords: meta('keywords'),
    },
    bookmarks: bookmarks.map((bookmark, index) => ({
      ...bookmark,
      title: replace({ path: `bookmarks[${index}].title`, text: bookmark.title }),
    })),
    formFields: formFields.map((field, index) => ({
      ...field,
      name: replace({ path: `formFields[${index}].name`, text: field.name }),
      value: replace({ path: `formFields[${index}].value`, text: field.value, label: spelledOut(field.name) }),
    })),
    pageLabels: pageLabels.map((text, index) => replace({ path: `pageLabels[${index}]`, text })),
  };
  const pages = document.pages.map((page, pageIndex) => ({
    ...page,
    links: page.links.map((link, index) => ({
      ...link,
      url: replace({ path: `pages[${pageIndex}].links[${index}].url`, text: link.url, isUrl: true }),
    })),
  }));
  const attachments = document.attachments?.map((attachment, index) => ({
    ...attachment,
    name: replace({ path: `attachments[${index}].name`, text: attachment.name, isFileName: true }),
  }));
  return { info, pages, attachments };
}

export function fieldsOf(document: Document): Field[] {
  const fields: Field[] = [];
  mapFields(document, (field) => {
    fields.push(field);
    return field.text;
  });
  return fields;
}
