# The states of the USA: a name and its postal code, then the first three digits of its ZIP codes.
states:
  Alabama AL: 350-369
  Alaska AK: 995-999
  Arizona AZ: 850-865
  Arkansas AR: 716-729
  California CA: 900-961
  Colorado CO: 800-816
  Connecticut CT: 060-069
  Delaware DE: 197-199
  District of Columbia DC: 200-200 202-205
  Florida FL: 320-339 341-349
  Georgia GA: 300-319 398-399
  Guam GU: 969-969
  Hawaii HI: 967-968
  Idaho ID: 832-838
  Illinois IL: 600-629
  Indiana IN: 460-479
  Iowa IA: 500-528
  Kansas KS: 660-679
  Kentucky KY: 400-427
  Louisiana LA: 700-714
  Maine ME: 039-049
  Maryland MD: 206-219
  Massachusetts MA: 010-027
  Michigan MI: 480-499
  Minnesota MN: 550-567
  Mississippi MS: 386-397
  Missouri MO: 630-658
  Montana MT: 590-599
  Nebraska NE: 680-693
  Nevada NV: 889-898
  New Hampshire NH: 030-038
  New Jersey NJ: 070-089
  New Mexico NM: 870-884
  New York NY: 100-149
  North Carolina NC: 270-289
  North Dakota ND: 580-588
  Ohio OH: 430-459
  Oklahoma OK: 730-749
  Oregon OR: 970-979
  Pennsylvania PA: 150-196
  Puerto Rico PR: 006-007 009-009
  Rhode Island RI: 028-029
  South Carolina SC: 290-299
  South Dakota SD: 570-577
  Tennessee TN: 370-385
  Texas TX: 750-799 885-885
  Utah UT: 840-847
  Vermont VT: 050-059
  Virgin Islands VI: 008-008
  Virginia VA: 201-201 220-246
  Washington WA: 980-994
  West Virginia WV: 247-268
  Wisconsin WI: 530-549
  Wyoming WY: 820-831
# Alaska Street is in San Francisco.
street_after: ' (?:street|st|avenue|ave|road|rd|boulevard|blvd|drive|dr|lane|ln|way|court|place|square|highway|parkway|terrace|city)\b'
phone: (\+?\d{7,15})
