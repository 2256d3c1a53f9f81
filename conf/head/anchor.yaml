type: anchor
implicit: false
