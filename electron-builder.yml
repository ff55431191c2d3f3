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
  - "!out/main/cli.js"
  - "!node_modules/**"
electronLanguages: [en-US, en]
electronFuses:
  runAsNode: false
  enableCookieEncryption: true
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  resetAdHocDarwinSignature: true

# Each system offers MazeSolve under Open With. None makes it the default: other programs use .dat too.
linux:
  target: [AppImage, deb, tar.gz]
  executableName: mazesolve
  category: Education
  synopsis: Generate, load and solve mazes
  maintainer: The MazeSolve authors
  mimeTypes: [text/plain, text/csv, image/png]
  syncDesktopName: true
win:
  target: nsis
nsis:
  include: electron/packaging/open-with.nsh
mac:
  target: dmg
  category: public.app-category.education
  extendInfo:
    CFBundleDocumentTypes:
      - CFBundleTypeName: Maze
        CFBundleTypeRole: Editor
        LSHandlerRank: Alternate
        CFBundleTypeExtensions: [dat, txt, csv, map, lay, png]
