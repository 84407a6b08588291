seconds: 6
events:
  - {at: 0.5, press: Alt+1}
  - {at: 0.6, press: Alt+2}
  - {at: 2.5, press: Alt+3}
  - {at: 4.5, trick: ollie, pop: mid}
