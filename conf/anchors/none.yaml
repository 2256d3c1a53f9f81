sizes: null
