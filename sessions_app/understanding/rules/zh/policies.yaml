# Regular expressions over folded text, for what a question about the shop's terms asks.
fee: '[运邮油云]费|[包免][邮油]|(?:快递|配送|物流|送货)(?:费|要?多少钱|要钱|收费|免费)'
region: '[送发寄]得?[到往]|能[送发寄]|可以[送发寄]|[送发寄]不|[送发寄]吗|配送(?:范围|区域)|哪些地[区方]'
# What the selling rules say nothing about.
beyond_shipping: '多久|几天|多长时间|什么时候|啥时候|今天|明天|退|险'
beyond_returns: '[运邮]费|包邮|到账|退到|退回|换(?!货[政规])(?<!退换)|保修|质保|地址|寄到|上门|退款.*(?:多久|几天)|(?:多久|几天).*退款|险'
return_postage: '(?:[运邮]费|快递费).{0,4}(?:谁|自己|你们[出付]|承担)|谁[出付承].{0,3}[运邮]费'
# Which offers are running is told from the rules alone; how they work is for the articles.
how_offers_work: '怎么[用领]|如何|在哪|叠加|一起用|同时用|过期|有效期|退|差价|[价保][保价]|会员|积分|学生|生日'
# Standing schemes, as against the offers of the day.
scheme: '会员|积分|保价|价保|学生|生日|团购|批发|以旧换新|邀请'
warranty: '保修|质保'
dispatch: '(?:周末|周[六日天]|今天|当天|节假日|下单).{0,4}发货'
invoice: '发票'
