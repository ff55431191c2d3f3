; Lists MazeSolve under Open With, and leaves each extension's default program alone.
!define OPEN_WITH_KEY "Software\Classes\Applications\MazeSolve.exe"

!macro customInstall
  WriteRegStr SHCTX "${OPEN_WITH_KEY}\shell\open\command" "" '"$INSTDIR\MazeSolve.exe" "%1"'
  WriteRegStr SHCTX "${OPEN_WITH_KEY}\SupportedTypes" ".dat" ""
  WriteRegStr SHCTX "${OPEN_WITH_KEY}\SupportedTypes" ".txt" ""
  WriteRegStr SHCTX "${OPEN_WITH_KEY}\SupportedTypes" ".map" ""
  WriteRegStr SHCTX "${OPEN_WITH_KEY}\SupportedTypes" ".png" ""
  WriteRegStr SHCTX "${OPEN_WITH_KEY}\SupportedTypes" ".jpg" ""
  WriteRegStr SHCTX "${OPEN_WITH_KEY}\SupportedTypes" ".json" ""
  WriteRegStr SHCTX "${OPEN_WITH_KEY}\SupportedTypes" ".scen" ""
  WriteRegStr SHCTX "${OPEN_WITH_KEY}\SupportedTypes" ".lesson" ""
  WriteRegStr SHCTX "${OPEN_WITH_KEY}\SupportedTypes" ".pdf" ""
!macroend

!macro customUnInstall
  DeleteRegKey SHCTX "${OPEN_WITH_KEY}"
!macroend
