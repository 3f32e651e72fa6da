/** The bytes of sortcore.wasm. The build writes them into binary.js, so that nothing is fetched. */
declare const binary: Uint8Array<ArrayBuffer>;
export default binary;
