import type { WordClasses } from './word-classes.ts';

export const english: WordClasses = {
  titles: `mr mrs ms miss mx messrs dr drs prof professor sir dame lady lord madam sheikh sheikha hon hon'ble honourable honorable herr
    frau senor senora signor shri sri smt sh kum kumari thiru tmt late justice judge magistrate recorder hhj dj adv rev revd reverend
    pastor imam rabbi fr capt captain col colonel lt lieutenant maj gen brig sgt sergeant cpl corporal pte constable pc dc ds di dci
    wpc pcso det detective insp inspector supt si asi psi hc ct sho officer trooper cllr councillor senator sen rep gov engr eng alhaji
    alhaja hajji datuk dato baroness baron prince princess`,
  relatives: `son daughter child children kid baby infant wife husband spouse widow widower fiance fiancee partner boyfriend
    girlfriend father mother dad mum mom parent brother sister sibling twin uncle aunt auntie nephew niece cousin grandfather
    grandmother grandma grandpa granny grandson granddaughter grandchild grandchildren stepson stepdaughter stepfather stepmother
    stepchild stepchildren stepbrother stepsister godson goddaughter godchild godfather godmother son-in-law daughter-in-law
    father-in-law mother-in-law brother-in-law sister-in-law half-brother half-sister ex-wife ex-husband ex-partner great-niece
    great-nephew great-grandson great-granddaughter friend neighbour neighbor colleague co-worker coworker classmate flatmate
    housemate roommate lodger companion acquaintance boss heir ward nee alias aka s/o d/o w/o`,
  roles: `accused co-accused appellant applicant claimant complainant defendant deceased decedent deponent informant petitioner
    plaintiff prosecutrix respondent suspect victim witness eyewitness qc kc pw dw cw testator testatrix executor executrix trustee guardian
    beneficiary guarantor tenant landlord landlady occupant owner proprietor borrower employee patient client customer passenger
    advocate attorney barrister counsel lawyer solicitor notary paralegal prosecutor arbitrator mediator clerk registrar coroner
    bailiff scribe interpreter expert accountant auditor bookkeeper surveyor valuer architect engineer consultant adviser advisor agent broker
    manager supervisor foreman director chairman chairwoman chair president secretary treasurer assistant receptionist administrator
    coordinator analyst officer investigator spokesman spokeswoman minister mayor governor doctor physician surgeon gp dentist
    psychiatrist psychologist therapist pharmacist nurse midwife paramedic carer caregiver nanny housekeeper cleaner gardener caretaker
    janitor porter guard driver mechanic electrician plumber builder carpenter technician operator apprentice trainee intern worker
    cashier waiter waitress barman chef teacher tutor student pupil priest author writer journalist artist singer actor producer coach
    player man woman boy girl gentleman`,
  deeds: `said says told tells asked asks answered replied replies responded wrote writes stated testified testifies deposed swore
    admitted admits confessed denied denies claimed alleged alleges argued argues contended contends submitted submits conceded concedes
    insisted insists explained explains recalled recalls remembered remembers complained complains confirmed mentioned suggested
    promised refused refuses apologised apologized shouted screamed yelled whispered laughed cried smiled spoke speaks phoned
    telephoned rang texted emailed messaged thinks thought believes believed knew knows wants wanted felt saw heard noticed watched met
    visited arrived came went walked ran drove sat stood slept woke ate drank fled lives lived resides resided died dies survives
    predeceases married divorced inherited resigned retired worked punched kicked pushed grabbed slapped stabbed assaulted threatened
    attacked lent borrowed handed gave took aged born residing who whom himself herself he she his her him`,
  determiners: 'the a an any each every all such this that these those its no another said',
  locatives: 'in into near at within throughout across outside towards via under',
  institutions: `act code law rule rules regulation regulations convention treaty protocol directive amendment ordinance scheme
    plan programme program policy agreement court tribunal commission committee council board authority ministry department office
    bureau agency police station bank group holdings partners associates capital fund funds trust foundation charity institute
    institution university college school academy hospital infirmary hospice clinic surgery church temple mosque cathedral center centre
    laboratories labs pharmaceuticals pharma therapeutics technologies technology systems software solutions services industries
    international enterprises ventures investments securities financial finance insurance assurance management consulting energy
    media motors airlines airways logistics construction builders engineering properties estates homes lettings realty traders trading
    stores foods mills works solicitors chambers brothers sons association society union federation league party county city town
    village district borough state states province republic kingdom nagar pradesh taluk tehsil island islands river valley bay beach
    lake mount fort port san santa saint st los las new north south east west street avenue road boulevard drive square market
    building tower house hall lodge cottage farm park gardens bridge hotel inn arms restaurant cafe airport stadium club museum library
    cemetery prison award prize cup disease syndrome index journal times reports day eve festival injunction order test principle
    principles doctrine warning notice letter clause motion hearing direction guidelines criteria formula model method scale theorem
    algorithm curve report review inquiry`,
  things: `afghan african albanian algerian american angolan arab arabian arabic argentine argentinian armenian asian australian
    austrian bahraini bangladeshi belgian bengali bolivian bosnian brazilian british bulgarian burmese cambodian cameroonian canadian
    cantonese caribbean catalan caucasian chilean chinese colombian congolese croatian cuban cypriot czech danish dutch egyptian emirati
    english eritrean estonian ethiopian european farsi filipino filipina finnish flemish french gaelic georgian german ghanaian greek
    gujarati haitian hausa hebrew hindi hispanic hungarian icelandic igbo indian indonesian iranian iraqi irish israeli italian jamaican
    japanese jordanian kannada kazakh kenyan korean kurdish kuwaiti latin latvian lebanese libyan lithuanian malay malayalam malaysian
    maltese mandarin maori marathi mexican moroccan nepalese nepali nigerian nordic norwegian omani pakistani palestinian pashto persian
    peruvian philippine polish portuguese punjabi qatari romanian russian rwandan sanskrit saudi scandinavian scots scottish senegalese
    serbian singaporean slovak slovenian somali spanish sudanese swahili swedish swiss syrian tagalog taiwanese tamil tanzanian telugu
    thai tunisian turkish ugandan ukrainian urdu uzbek venezuelan vietnamese welsh yemeni yoruba zambian zimbabwean zulu
    anglican baptist buddhist catholic hindu islam islamic jewish methodist muslim protestant quaker sikh sharia shariah quran koran
    bible torah god gregorian hijri
    christmas easter lent advent pentecost whitsun michaelmas halloween thanksgiving juneteenth hogmanay anzac eid fitr adha al-fitr
    al-adha ul-fitr ul-adha ramadan ashura muharram arafah hajj umrah diwali deepavali holi dussehra navratri pongal onam vaisakhi
    vesak raya puasa passover hanukkah purim sukkot yom kippur rosh hashanah nowruz
    euro sterling yen yuan renminbi rupee dirham dinar riyal naira rand peso baht ringgit shekel krona krone zloty bitcoin ethereum
    blockchain libor sofr sonia euribor nasdaq incoterms internet wifi wi-fi bluetooth ethernet covid
    google gmail microsoft windows azure excel outlook powerpoint sharepoint teams apple iphone ipad macbook android samsung nokia
    huawei sony dell lenovo intel cisco oracle salesforce adobe amazon ebay netflix spotify youtube facebook instagram whatsapp
    snapchat tiktok twitter linkedin telegram skype zoom slack dropbox docusign uber lyft airbnb paypal venmo zelle revolut visa
    mastercard amex fedex linux unix ubuntu debian apache java javascript python perl kubernetes docker github jira postgresql mysql
    redis kafka hadoop nginx
    audi bentley bmw chevrolet chevy citroen ferrari fiat ford honda hyundai jaguar jeep kia lexus mahindra maruti mazda mercedes
    mitsubishi nissan peugeot porsche renault skoda subaru suzuki tata tesla toyota vauxhall volkswagen volvo yamaha boeing airbus
    bosch siemens philips rolex omega cartier gucci chanel nike adidas ikea tesco sainsbury asda aldi lidl walmart costco starbucks
    barclays natwest lloyds santander halifax citibank vodafone verizon
    prima facie bona fide fides mala inter alia alios vivos mutatis mutandis pari passu pro rata ultra intra vires res judicata ipsa
    loquitur obiter dicta dictum decidendi decisis mens rea actus reus habeas certiorari mandamus amicus curiae ab initio ex parte
    gratia officio ipso facto jure novo sui suo motu generis ejusdem contra proferentem meruit caveat emptor majeure stirpes capita
    supra infra ibid seq anr ors annexure lok sabha rajya panchayat`,
  particles: `van von vom zu der den ten ter te de del della delle degli da das do dos di du la le lo y bin bint binti ibn ben al el
    ul ud abu ould ap mac`,
};
