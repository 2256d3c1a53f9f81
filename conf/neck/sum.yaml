# passerby_n
type: sum
widths: [16, 48, 48, 48]
