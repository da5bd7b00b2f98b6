export { createPiiStage, type PiiStageOptions } from './document/stage.ts';
export { emptyMap, type PiiMap, restore, unknownPlaceholders } from './map/map.ts';
export { type MapFileOptions, readMapFile, updateMapFile, writeMapFile } from './map/map-file.ts';
export { type Numbering, SharedMap } from './map/shared-map.ts';
export { createRedactor, findPii, type Redaction, type Redactor, redact } from './redact.ts';
export type { BuiltInKind, ChecksumName, Detector, Finding, PiiOptions, Recogniser } from './types.ts';
