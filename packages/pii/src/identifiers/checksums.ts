import type { ChecksumName } from '../types.ts';
import { phoneCheck } from './phones.ts';

type Check = (value: string) => boolean;

const KUWAIT_WEIGHTS = [2, 1, 6, 3, 7, 9, 10, 5, 8, 4, 2, 1];

const compact = (value: string): string => value.replace(/[^\dA-Za-z]/g, '').toUpperCase();
const sums = () => import('stdnum/lib/cjs/util/checksum.js');
const checkOf =
  ({ validate }: { validate(value: string): { isValid: boolean } }): Check =>
  (value) =>
    validate(compact(value)).isValid;

/** A library is loaded only when a text holds something for it to check. */
export const CHECKSUMS: Record<ChecksumName, () => Promise<Check>> = {
  async luhn() {
    const { luhnChecksumValidate } = await sums();
    return (value) => luhnChecksumValidate(compact(value));
  },
  async kuwait() {
    const { weightedSum } = await sums();
    return (value) => weightedSum(compact(value), { weights: KUWAIT_WEIGHTS, modulus: 11 }) === 0;
  },
  async iban() {
    const { validateIBAN, ValidationErrorsIBAN: Fault } = await import('ibantools');
    // The country's length and the two check digits are proof enough, without the checks of national formats.
    const tolerated = [Fault.WrongBBANFormat, Fault.WrongAccountBankBranchChecksum];
    return (value) => validateIBAN(compact(value)).errorCodes.every((fault) => tolerated.includes(fault));
  },
  ssn: async () => checkOf(await import('stdnum/lib/cjs/us/ssn.js')),
  nino: async () => checkOf(await import('stdnum/lib/cjs/gb/nino.js')),
  nir: async () => checkOf(await import('stdnum/lib/cjs/fr/nir.js')),
  phone: phoneCheck,
};
