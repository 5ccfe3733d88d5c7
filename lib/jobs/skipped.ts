// The objects under inbox/ and batch/ that nobody put there to be solved.

export const isFolderMarker = (key: string): boolean => key.endsWith("/");

const SYSTEM_FILES = [
  // macOS, Windows, KDE and Git
  /\/(?:\.DS_Store|\.localized|Icon\r|\._[^/]*|(?:eh)?Thumbs\.db|desktop\.ini|\.directory|\.git(?:keep|ignore))$/i,
  /\/(?:__MACOSX|\.git|\.Trash(?:es|-\d+)|\$RECYCLE\.BIN)\//,
  // The locks, swap files and backups of Office, LibreOffice, Emacs, Vim and Kate
  /\/(?:~\$|\.~lock\.|\.#)[^/]*$|\/#[^/]*#$|~$|\.(?:sw[nopx]|kate-swp)$/,
  // Downloads and copies that have yet to get their real name
  /\.(?:part|partial|filepart|crdownload|download|te?mp)$|\/\.(?:goutputstream-|nfs)[^/]*$/i,
];

export const isSystemFile = (key: string): boolean => SYSTEM_FILES.some((pattern) => pattern.test(key));
