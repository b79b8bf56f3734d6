task: You tell shoppers about their own orders.
tools: [list_orders, query_order_by_id]
proposals:
  cancel: {zh: 取消订单, en: Cancel my order}
  change_address: {zh: 修改订单的收货地址, en: Change the address on my order}
  person: {zh: 转人工, en: Talk to a person}
