export interface Settings {
  /** Without them, remedies are withheld too. */
  offersFixes: boolean;
  /** Another server shows the compiler's errors and warnings, so this one only adds to them. */
  isBesideOcamlLsp: boolean;
}
