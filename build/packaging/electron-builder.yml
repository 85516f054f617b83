appId: org.genie-console.app
artifactName: ${name}-${version}-${os}-${arch}.${ext}
directories:
  output: dist
  buildResources: build/packaging
icon: build/packaging/icon.svg
publish: null

# Everything is bundled into out/ but the two native packages, which bring their addons ready-built.
files:
  - out/{main,preload,renderer}/**
  - '!node_modules/node-addon-api'
  - '!node_modules/keytar/{build,prebuilds,script,src,binding.gyp}'
  - from: node_modules/keytar/prebuilds/${platform}-${arch}
    to: node_modules/keytar/prebuilds/${platform}-${arch}
  - '!node_modules/better-sqlite3-multiple-ciphers/{build,deps,prebuilds,src,binding.gyp,index.d.ts}'
  - from: node_modules/better-sqlite3-multiple-ciphers/prebuilds
    to: node_modules/better-sqlite3-multiple-ciphers/prebuilds
    filter: ${platform}-${arch}.node
asarUnpack: '**/*.node'
npmRebuild: false
extraResources:
  - LICENSE

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableCookieEncryption: true
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # Flipping a fuse breaks the signature without which Apple silicon runs nothing.
  resetAdHocDarwinSignature: true

# linux.mjs makes the archive and the .deb from this folder: electron-builder would download its
# tools for them, which a closed network forbids.
linux:
  target: dir
  executableName: genie-console-app
  extraFiles:
    - from: build/packaging/genie-console.sh
      to: genie-console

win:
  target: nsis
  executableName: genie-console
  # In a folder of its own, since a shell prefers an .exe of the same name.
  extraFiles:
    - from: build/packaging/genie-console.cmd
      to: bin/genie-console.cmd
nsis:
  oneClick: false
  allowToChangeInstallationDirectory: true

mac:
  target: dmg
  category: public.app-category.developer-tools
