/** Without a route to GitHub, the runtime is the one that set-up found, and the installers' own tools cannot be had. */
const localRuntime = process.env.ELECTRON_OVERRIDE_DIST_PATH

export default {
  appId: 'org.voirdire.app',
  executableName: 'voirdire-app',
  icon: 'resources/icon.png',
  files: [
    'out',
    'resources',
    'LICENSE',
    '!node_modules/better-sqlite3/{deps,src}',
    '!node_modules/**/*.{map,d.ts,d.mts,d.cts}',
  ],
  asarUnpack: ['resources/**'],
  // better-sqlite3 ships one binary for Node and Electron.
  npmRebuild: false,
  electronDist: localRuntime,
  electronLanguages: ['en-US', 'en'],
  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    enableCookieEncryption: true,
    enableEmbeddedAsarIntegrityValidation: true,
    onlyLoadAppFromAsar: true,
    grantFileProtocolExtraPrivileges: false,
  },
  publish: null,
  linux: { target: localRuntime ? 'dir' : ['dir', 'AppImage'], category: 'Science' },
  mac: { target: 'dmg', category: 'public.app-category.developer-tools' },
  win: { target: 'nsis' },
}
