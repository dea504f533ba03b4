version: "2"
linters:
  default: standard
  enable:
    - depguard
    - errorlint
    - misspell
    - nolintlint
    - revive
    - unconvert
    - unparam
  exclusions:
    presets: [comments, std-error-handling]
  settings:
    # Imports run one way: game <- render, audio <- internal <- cmd.
    depguard:
      rules:
        game:
          files: ["**/game/**"]
          deny:
            - { pkg: sstui/render, desc: the rules import no other folder }
            - { pkg: sstui/audio, desc: the rules import no other folder }
            - { pkg: sstui/sounds, desc: the rules import no other folder }
            - { pkg: sstui/internal, desc: the rules import no other folder }
        render:
          files: ["**/render/**"]
          deny:
            - { pkg: sstui/audio, desc: render imports only game }
            - { pkg: sstui/sounds, desc: render imports only game }
            - { pkg: sstui/internal, desc: render imports only game }
        audio:
          files: ["**/audio/**", "**/sounds/**"]
          deny:
            - { pkg: sstui/render, desc: audio imports only game and sounds }
            - { pkg: sstui/internal, desc: audio imports only game and sounds }
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
