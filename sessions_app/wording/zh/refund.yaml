can_request: 这单可以申请退款。
of_goods: 退的是{order}里的{parts}。
money_only: '{order}只退一部分钱，不退货。'
unit: '{name}'
units: '{name}{count}件'
left_out: '{goods}不支持退款，没有算在里面。'
capped: 最多只能按实际买的和实际付的来退。
part_is_fine: 可以只退一部分。
which_part: 您要退{goods}？
cancel_instead: 这单还没付款，不用退款，直接取消就行。
exchange: 换货需要客服来安排。
requested: 退款申请已经提交了。
next: 金额{amount}，商家审核通过后退回给您。
ticket: 工单号{number}。
status:
  requested: 您的退款申请正在审核。
  approved: 您的退款已经审核通过了。
  rejected: 很抱歉，您的退款申请没有通过。
stands:
  requested: '{order}的{amount}是{day}申请的。'
  approved: '{order}的{amount}，{day}已同意退回。'
  rejected: '{order}的{amount}，{day}被驳回了。'
answer: 商家的答复是：{answer}。
given: {lead: 这个订单已经退过款了。, detail: '{order}一共退了{amount}。'}
none: {lead: 我没有查到退款申请。, detail: '{order}要退的话，跟我说一声就行。'}
# Never spoken: the articles are searched with these.
look_up:
  timing: 退款多久到账
  exchange: 可以换货吗
sympathy: 明白了，很抱歉没让您满意。
