appId: app.mazesolve
productName: MazeSolve
directories:
  output: release
  buildResources: electron/packaging
npmRebuild: false
publish: null
files:
  - out/main/**
  - out/preload/**
  - out/renderer/**
  - mazes/**
  - "!out/main/{cli,thread}.js"
  - "!node_modules/**"
extraResources: [{ from: out/renderer/third-party-licences.txt, to: third-party-licences.txt }]
# This runtime needs no libfuse2.
toolsets:
  appimage: 1.0.3
electronLanguages: [en-US, en]
electronFuses:
  runAsNode: false
  # The app has no cookies, and on an unsigned Mac app this would bring Keychain prompts.
  enableCookieEncryption: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  resetAdHocDarwinSignature: true

# Each system offers MazeSolve under Open With. None makes it the default: other programs use .dat too.
linux:
  target: [AppImage, deb, tar.gz]
  executableName: mazesolve-bin
  extraFiles:
    - { from: electron/packaging/start.sh, to: mazesolve }
    # In place of electron-builder's own, which drops the sandbox unasked.
    - { from: electron/packaging/start.sh, to: AppRun }
  # For start.sh to serve.
  asarUnpack: [out/renderer/**]
  category: Education
  synopsis: Generate, load and solve mazes
  maintainer: The MazeSolve authors
  mimeTypes:
    [
      text/plain,
      text/csv,
      application/json,
      application/pdf,
      image/png,
      image/jpeg,
      image/webp,
      image/gif,
      image/bmp,
      image/svg+xml,
    ]
  syncDesktopName: true
win:
  target: nsis
nsis:
  include: electron/packaging/open-with.nsh
mac:
  target: [{ target: dmg, arch: [arm64, x64] }]
  minimumSystemVersion: "13.0"
  category: public.app-category.education
  extendInfo:
    CFBundleDocumentTypes:
      - CFBundleTypeName: Maze
        CFBundleTypeRole: Editor
        LSHandlerRank: Alternate
        CFBundleTypeExtensions: [dat, txt, csv, map, lay, scen, lesson, json, pdf, png, jpg, jpeg, webp, gif, bmp, svg]
