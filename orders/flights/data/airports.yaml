# Airports that an import need not describe: the time zone, then the city and the airport's own name by language.
PEK: {zone: Asia/Shanghai, zh: [北京, 首都], en: [Beijing, Capital]}
PKX: {zone: Asia/Shanghai, zh: [北京, 大兴], en: [Beijing, Daxing]}
SHA: {zone: Asia/Shanghai, zh: [上海, 虹桥], en: [Shanghai, Hongqiao]}
PVG: {zone: Asia/Shanghai, zh: [上海, 浦东], en: [Shanghai, Pudong]}
CAN: {zone: Asia/Shanghai, zh: [广州, 白云], en: [Guangzhou, Baiyun]}
SZX: {zone: Asia/Shanghai, zh: [深圳, 宝安], en: [Shenzhen, Bao'an]}
CTU: {zone: Asia/Shanghai, zh: [成都, 双流], en: [Chengdu, Shuangliu]}
TFU: {zone: Asia/Shanghai, zh: [成都, 天府], en: [Chengdu, Tianfu]}
CKG: {zone: Asia/Shanghai, zh: [重庆, 江北], en: [Chongqing, Jiangbei]}
HGH: {zone: Asia/Shanghai, zh: [杭州, 萧山], en: [Hangzhou, Xiaoshan]}
XIY: {zone: Asia/Shanghai, zh: [西安, 咸阳], en: [Xi'an, Xianyang]}
KMG: {zone: Asia/Shanghai, zh: [昆明, 长水], en: [Kunming, Changshui]}
NKG: {zone: Asia/Shanghai, zh: [南京, 禄口], en: [Nanjing, Lukou]}
WUH: {zone: Asia/Shanghai, zh: [武汉, 天河], en: [Wuhan, Tianhe]}
CSX: {zone: Asia/Shanghai, zh: [长沙, 黄花], en: [Changsha, Huanghua]}
XMN: {zone: Asia/Shanghai, zh: [厦门, 高崎], en: [Xiamen, Gaoqi]}
TAO: {zone: Asia/Shanghai, zh: [青岛, 胶东], en: [Qingdao, Jiaodong]}
CGO: {zone: Asia/Shanghai, zh: [郑州, 新郑], en: [Zhengzhou, Xinzheng]}
TSN: {zone: Asia/Shanghai, zh: [天津, 滨海], en: [Tianjin, Binhai]}
HAK: {zone: Asia/Shanghai, zh: [海口, 美兰], en: [Haikou, Meilan]}
SYX: {zone: Asia/Shanghai, zh: [三亚, 凤凰], en: [Sanya]}
DLC: {zone: Asia/Shanghai, zh: [大连, 周水子], en: [Dalian]}
SHE: {zone: Asia/Shanghai, zh: [沈阳, 桃仙], en: [Shenyang]}
HRB: {zone: Asia/Shanghai, zh: [哈尔滨], en: [Harbin]}
CGQ: {zone: Asia/Shanghai, zh: [长春, 龙嘉], en: [Changchun]}
URC: {zone: Asia/Shanghai, zh: [乌鲁木齐], en: [Urumqi]}
KWE: {zone: Asia/Shanghai, zh: [贵阳, 龙洞堡], en: [Guiyang]}
NNG: {zone: Asia/Shanghai, zh: [南宁, 吴圩], en: [Nanning]}
KWL: {zone: Asia/Shanghai, zh: [桂林], en: [Guilin]}
FOC: {zone: Asia/Shanghai, zh: [福州, 长乐], en: [Fuzhou]}
TNA: {zone: Asia/Shanghai, zh: [济南, 遥墙], en: [Jinan]}
TYN: {zone: Asia/Shanghai, zh: [太原, 武宿], en: [Taiyuan]}
SJW: {zone: Asia/Shanghai, zh: [石家庄], en: [Shijiazhuang]}
HFE: {zone: Asia/Shanghai, zh: [合肥], en: [Hefei]}
KHN: {zone: Asia/Shanghai, zh: [南昌, 昌北], en: [Nanchang]}
LHW: {zone: Asia/Shanghai, zh: [兰州, 中川], en: [Lanzhou]}
XNN: {zone: Asia/Shanghai, zh: [西宁], en: [Xining]}
INC: {zone: Asia/Shanghai, zh: [银川], en: [Yinchuan]}
HET: {zone: Asia/Shanghai, zh: [呼和浩特], en: [Hohhot]}
LXA: {zone: Asia/Shanghai, zh: [拉萨, 贡嘎], en: [Lhasa]}
NGB: {zone: Asia/Shanghai, zh: [宁波, 栎社], en: [Ningbo]}
WNZ: {zone: Asia/Shanghai, zh: [温州, 龙湾], en: [Wenzhou]}
WUX: {zone: Asia/Shanghai, zh: [无锡, 硕放], en: [Wuxi]}
ZUH: {zone: Asia/Shanghai, zh: [珠海, 金湾], en: [Zhuhai]}
YNT: {zone: Asia/Shanghai, zh: [烟台], en: [Yantai]}
JJN: {zone: Asia/Shanghai, zh: [泉州], en: [Quanzhou]}
LJG: {zone: Asia/Shanghai, zh: [丽江], en: [Lijiang]}
DLU: {zone: Asia/Shanghai, zh: [大理], en: [Dali]}
JHG: {zone: Asia/Shanghai, zh: [西双版纳], en: [Xishuangbanna]}
DYG: {zone: Asia/Shanghai, zh: [张家界], en: [Zhangjiajie]}
KHG: {zone: Asia/Shanghai, zh: [喀什], en: [Kashgar]}
SWA: {zone: Asia/Shanghai, zh: [揭阳, 潮汕], en: [Jieyang]}
HKG: {zone: Asia/Hong_Kong, zh: [香港], en: [Hong Kong]}
MFM: {zone: Asia/Macau, zh: [澳门], en: [Macau]}
TPE: {zone: Asia/Taipei, zh: [台北, 桃园], en: [Taipei, Taoyuan]}
HND: {zone: Asia/Tokyo, zh: [东京, 羽田], en: [Tokyo, Haneda]}
NRT: {zone: Asia/Tokyo, zh: [东京, 成田], en: [Tokyo, Narita]}
KIX: {zone: Asia/Tokyo, zh: [大阪, 关西], en: [Osaka, Kansai]}
ICN: {zone: Asia/Seoul, zh: [首尔, 仁川], en: [Seoul, Incheon]}
SIN: {zone: Asia/Singapore, zh: [新加坡, 樟宜], en: [Singapore, Changi]}
BKK: {zone: Asia/Bangkok, zh: [曼谷], en: [Bangkok, Suvarnabhumi]}
HKT: {zone: Asia/Bangkok, zh: [普吉], en: [Phuket]}
KUL: {zone: Asia/Kuala_Lumpur, zh: [吉隆坡], en: [Kuala Lumpur]}
DXB: {zone: Asia/Dubai, zh: [迪拜], en: [Dubai]}
DEL: {zone: Asia/Kolkata, zh: [德里], en: [Delhi]}
BOM: {zone: Asia/Kolkata, zh: [孟买], en: [Mumbai]}
SYD: {zone: Australia/Sydney, zh: [悉尼], en: [Sydney]}
MEL: {zone: Australia/Melbourne, zh: [墨尔本], en: [Melbourne]}
AKL: {zone: Pacific/Auckland, zh: [奥克兰], en: [Auckland]}
LHR: {zone: Europe/London, zh: [伦敦, 希思罗], en: [London, Heathrow]}
LGW: {zone: Europe/London, zh: [伦敦, 盖特威克], en: [London, Gatwick]}
MAN: {zone: Europe/London, zh: [曼彻斯特], en: [Manchester]}
EDI: {zone: Europe/London, zh: [爱丁堡], en: [Edinburgh]}
DUB: {zone: Europe/Dublin, zh: [都柏林], en: [Dublin]}
CDG: {zone: Europe/Paris, zh: [巴黎, 戴高乐], en: [Paris, Charles de Gaulle]}
ORY: {zone: Europe/Paris, zh: [巴黎, 奥利], en: [Paris, Orly]}
FRA: {zone: Europe/Berlin, zh: [法兰克福], en: [Frankfurt]}
MUC: {zone: Europe/Berlin, zh: [慕尼黑], en: [Munich]}
BER: {zone: Europe/Berlin, zh: [柏林], en: [Berlin]}
AMS: {zone: Europe/Amsterdam, zh: [阿姆斯特丹, 史基浦], en: [Amsterdam, Schiphol]}
MAD: {zone: Europe/Madrid, zh: [马德里], en: [Madrid]}
BCN: {zone: Europe/Madrid, zh: [巴塞罗那], en: [Barcelona]}
FCO: {zone: Europe/Rome, zh: [罗马], en: [Rome, Fiumicino]}
MXP: {zone: Europe/Rome, zh: [米兰], en: [Milan, Malpensa]}
LIS: {zone: Europe/Lisbon, zh: [里斯本], en: [Lisbon]}
ZRH: {zone: Europe/Zurich, zh: [苏黎世], en: [Zurich]}
IST: {zone: Europe/Istanbul, zh: [伊斯坦布尔], en: [Istanbul]}
SVO: {zone: Europe/Moscow, zh: [莫斯科], en: [Moscow, Sheremetyevo]}
JFK: {zone: America/New_York, zh: [纽约, 肯尼迪], en: [New York, Kennedy]}
LGA: {zone: America/New_York, zh: [纽约, 拉瓜迪亚], en: [New York, LaGuardia]}
EWR: {zone: America/New_York, zh: [纽约, 纽瓦克], en: [New York, Newark]}
BOS: {zone: America/New_York, zh: [波士顿], en: [Boston, Logan]}
IAD: {zone: America/New_York, zh: [华盛顿, 杜勒斯], en: [Washington, Dulles]}
DCA: {zone: America/New_York, zh: [华盛顿, 里根], en: [Washington, Reagan]}
ATL: {zone: America/New_York, zh: [亚特兰大], en: [Atlanta]}
MIA: {zone: America/New_York, zh: [迈阿密], en: [Miami]}
MCO: {zone: America/New_York, zh: [奥兰多], en: [Orlando]}
PHL: {zone: America/New_York, zh: [费城], en: [Philadelphia]}
CLT: {zone: America/New_York, zh: [夏洛特], en: [Charlotte]}
DTW: {zone: America/New_York, zh: [底特律], en: [Detroit]}
ORD: {zone: America/Chicago, zh: [芝加哥, 奥黑尔], en: [Chicago, O'Hare]}
DFW: {zone: America/Chicago, zh: [达拉斯], en: [Dallas]}
IAH: {zone: America/Chicago, zh: [休斯敦], en: [Houston]}
AUS: {zone: America/Chicago, zh: [奥斯汀], en: [Austin]}
MSP: {zone: America/Chicago, zh: [明尼阿波利斯], en: [Minneapolis]}
BNA: {zone: America/Chicago, zh: [纳什维尔], en: [Nashville]}
DEN: {zone: America/Denver, zh: [丹佛], en: [Denver]}
SLC: {zone: America/Denver, zh: [盐湖城], en: [Salt Lake City]}
PHX: {zone: America/Phoenix, zh: [菲尼克斯], en: [Phoenix]}
LAX: {zone: America/Los_Angeles, zh: [洛杉矶], en: [Los Angeles]}
SFO: {zone: America/Los_Angeles, zh: [旧金山], en: [San Francisco]}
SEA: {zone: America/Los_Angeles, zh: [西雅图], en: [Seattle]}
LAS: {zone: America/Los_Angeles, zh: [拉斯维加斯], en: [Las Vegas]}
SAN: {zone: America/Los_Angeles, zh: [圣迭戈], en: [San Diego]}
PDX: {zone: America/Los_Angeles, zh: [波特兰], en: [Portland]}
HNL: {zone: Pacific/Honolulu, zh: [檀香山], en: [Honolulu]}
YYZ: {zone: America/Toronto, zh: [多伦多], en: [Toronto, Pearson]}
YVR: {zone: America/Vancouver, zh: [温哥华], en: [Vancouver]}
MEX: {zone: America/Mexico_City, zh: [墨西哥城], en: [Mexico City]}
