const deviceName = /^(con|conin\$|conout\$|prn|aux|nul|(com|lpt)[\d¹²³]) *(\.|$)/i;

/** Windows takes some file names for devices, in any folder and with any extension. */
export const unlikeDevice = (name: string) => (deviceName.test(name) ? `_${name}` : name);
