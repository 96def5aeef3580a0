# docs/install.md says how each package is built and proved.
extends: file:packaging/runtime.js

appId: org.veilmark.desk
artifactName: veilmark-${version}-${os}-${arch}.${ext}
icon: packaging/icon.png
directories:
  buildResources: packaging
publish: null
# Both native modules come prebuilt for Node-API, which Electron loads as it is.
npmRebuild: false
electronLanguages: [en-US, en, ar]

files:
  - out
  - '!out/*/licenses.json'
  - packaging/icon.png
  - '!node_modules/@imagemagick/magick-wasm/dist/{x64,index.umd.cjs}'
  - '!node_modules/better-sqlite3/{build,deps,src}'
  - '!node_modules/better-sqlite3/prebuilds/!(${platform}-${arch}.node)'
  - '!node_modules/{@types,node-addon-api}/**'
extraResources:
  - { from: LICENSE, to: LICENSE.txt }
  - { from: out/THIRD-PARTY-NOTICES.md, to: THIRD-PARTY-NOTICES.md }

linux:
  # scripts/build-deb.js makes the Debian package from this folder.
  target: dir
  executableName: veilmark
  extraResources:
    - { from: packaging/bin/veilmark, to: bin/veilmark }
    - { from: packaging/70-veilmark.rules, to: 70-veilmark.rules }

win:
  target: nsis
  extraResources:
    - { from: packaging/bin/veilmark.cmd, to: bin/veilmark.cmd }
nsis:
  oneClick: false
  perMachine: true

mac:
  target: dmg
  category: public.app-category.business
  hardenedRuntime: true
  entitlements: packaging/entitlements.plist
  entitlementsInherit: packaging/entitlements.plist
  extendInfo:
    NSCameraUsageDescription: Veilmark captures irises and finger veins with an approved camera.
  extraResources:
    - { from: packaging/bin/veilmark, to: bin/veilmark }
