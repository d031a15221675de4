# The client runs on iOS 16.4 and Chrome 109. Both have all that every browser had by the end of
# 2022, so only that may be used outside @supports, with the exceptions below.
plugins: [stylelint-plugin-use-baseline]
rules:
  max-nesting-depth: [0, { ignore: [blockless-at-rules] }]
  # No text is under 14 px: the smallest is var(--text-small).
  declaration-property-value-disallowed-list:
    /^font(-size)?$/: ['/^(\d00 )?((max|clamp)\()?(0\.[0-8]\d*r?em|(\d|1[0-3])(\.\d+)?px)/']
  plugin/use-baseline:
    - true
    - available: 2022
      ignoreAtRules: [container]
      ignoreSelectors: [has]
      ignoreUnits: [/^cq/]
      ignoreProperties:
        # Both have these, like the three features above.
        accent-color: [/./]
        container: [/./]
        container-type: [/./]
        outline: [/./]
        overscroll-behavior: [/./]
        # Safari reads these with the -webkit- prefix.
        text-size-adjust: [/./]
        user-select: [/./]
        # A page is as usable without these.
        forced-color-adjust: [/./]
        resize: [/./]
        scrollbar-width: [/./]
        text-wrap: [/./]
