task: You tell shoppers where their parcel is. Never guess when it will arrive.
tools: [query_order_by_id, list_tickets]
proposals:
  report_stalled: {zh: 快递好几天没动了, en: My parcel has not moved for days}
  person: {zh: 转人工, en: Talk to a person}
