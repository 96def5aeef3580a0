import type { Catalogue } from './catalogue.ts';

export const sensorFaults = {
  'error.usb-unavailable': {
    en: 'This computer’s USB bus cannot be reached, so USB sensors are not listed. In a virtual machine or container, pass the sensor through to it.',
    ar: 'تعذر الوصول إلى ناقل USB في هذا الحاسوب، فلا تظهر مستشعرات USB. إن كنت في جهاز افتراضي أو حاوية فمرّر المستشعر إليه.',
  },
  'error.sensor-access': {
    en: '{platform, select, linux {You are not allowed to use this USB device ({vendor}:{product}). Install 70-veilmark.rules in /etc/udev/rules.d, then plug the device in again.} win32 {Windows keeps this USB device ({vendor}:{product}) for another driver. Bind it to WinUSB, for example with Zadig, or approve it as a system camera.} other {The system keeps this USB device ({vendor}:{product}) for its own driver. If it is a camera, approve it as a system camera.}}',
    ar: '{platform, select, linux {لا تملك صلاحية استخدام جهاز USB هذا (\u2066{vendor}:{product}\u2069). ثبّت الملف \u206670-veilmark.rules\u2069 في \u2066/etc/udev/rules.d\u2069 ثم أعد توصيل الجهاز.} win32 {يحجز Windows جهاز USB هذا (\u2066{vendor}:{product}\u2069) لبرنامج تشغيل آخر. اربطه بـ WinUSB، بأداة Zadig مثلًا، أو اعتمده ككاميرا نظام.} other {يحجز النظام جهاز USB هذا (\u2066{vendor}:{product}\u2069) لبرنامج تشغيله. إن كان كاميرا فاعتمده ككاميرا نظام.}}',
  },
  'error.camera-access': {
    en: 'The system does not let Veilmark use the camera. {platform, select, darwin {Allow it in System Settings, under Privacy & Security, Camera.} win32 {Let desktop apps use it in Settings, under Privacy & security, Camera.} other {Add your account to the “video” group and sign in again.}}',
    ar: 'لا يسمح النظام لـ Veilmark باستخدام الكاميرا. {platform, select, darwin {اسمح بذلك من إعدادات النظام، الخصوصية والأمن، الكاميرا.} win32 {اسمح لتطبيقات سطح المكتب باستخدامها من الإعدادات، الخصوصية والأمان، الكاميرا.} other {أضف حسابك إلى المجموعة «video» ثم سجّل الدخول من جديد.}}',
  },
  'error.sensor-unplugged': {
    en: 'The sensor is unplugged. Plug it in again.',
    ar: 'المستشعر مفصول. أعد توصيله.',
  },
  'error.sensor-busy': {
    en: 'Another program is using the sensor. Close that program and try again.',
    ar: 'برنامج آخر يستخدم المستشعر. أغلق ذلك البرنامج ثم أعد المحاولة.',
  },
  'error.sensor-silent': {
    en: 'The sensor has stopped answering. Check its cable, or unplug it and plug it in again.',
    ar: 'توقف المستشعر عن الاستجابة. افحص سلكه، أو افصله ثم أعد توصيله.',
  },
  'error.sensor-stalled': {
    en: 'The sensor broke off a transfer. Try again, and use another USB port if it keeps happening.',
    ar: 'قطع المستشعر نقل البيانات. أعد المحاولة، واستخدم منفذ USB آخر إن تكرر ذلك.',
  },
  'error.sensor-corrupt': {
    en: 'The sensor’s pictures arrive short or damaged. Plug it straight into the computer, with another cable if you have one.',
    ar: 'تصل صور المستشعر ناقصة أو تالفة. صِله بالحاسوب مباشرة، وبسلك آخر إن توفر.',
  },
  'error.sensor-frozen': {
    en: 'The sensor keeps sending the same picture. Unplug it and plug it in again.',
    ar: 'يكرر المستشعر إرسال الصورة نفسها. افصله ثم أعد توصيله.',
  },
  'error.sensor-protocol': {
    en: 'The sensor’s answer could not be understood. Plug it in again or restart its service, and try again.',
    ar: 'تعذر فهم رد المستشعر. أعد توصيله أو أعد تشغيل خدمته، ثم أعد المحاولة.',
  },
  'error.sensor-format': {
    en: 'This camera offers no picture format that Veilmark reads over USB. Approve it as a system camera instead.',
    ar: 'لا توفر هذه الكاميرا صيغة صور يقرؤها Veilmark عبر USB. اعتمدها ككاميرا نظام بدلًا من ذلك.',
  },
  'error.sensor-control': {
    en: 'This camera does not take the exposure or gain set for it. Ask an administrator to clear them under Sensors.',
    ar: 'لا تقبل هذه الكاميرا التعريض أو الكسب المحدد لها. اطلب من المدير مسحهما في شاشة المستشعرات.',
  },
  'error.sensor-refused': {
    en: 'The sensor refused with its code {reason}. Try again, and look the code up in its manual if it comes back.',
    ar: 'رفض المستشعر الطلب بالرمز {reason}. أعد المحاولة، وابحث عن الرمز في دليله إن تكرر.',
  },
  'error.sensor-password': {
    en: 'This module has a password of its own. Set it back to the factory password with the maker’s tool.',
    ar: 'لهذه الوحدة كلمة مرور خاصة. أعدها إلى كلمة مرور المصنع بأداة الشركة الصانعة.',
  },
  'error.sensor-no-images': {
    en: 'This module does not give out plain images, which Veilmark needs. Ask its maker for firmware that does, or use another sensor.',
    ar: 'لا تعطي هذه الوحدة صورًا غير مشفرة، وهي ما يحتاجه Veilmark. اطلب من صانعها برنامجًا ثابتًا يتيح ذلك، أو استخدم مستشعرًا آخر.',
  },
  'error.sensor-hid-mode': {
    en: 'This module is in HID mode, which Veilmark does not speak. Switch it to CD-ROM mode with the maker’s tool.',
    ar: 'هذه الوحدة في وضع HID الذي لا يدعمه Veilmark. حوّلها إلى وضع CD-ROM بأداة الشركة الصانعة.',
  },
  'error.sensor-service': {
    en: 'The scanner’s device service is not answering. Start it, and check that the scanner is plugged in.',
    ar: 'خدمة الماسح لا تستجيب. شغّلها وتأكد من توصيل الماسح.',
  },
  'error.sensor-not-ready': {
    en: 'The scanner is not ready. Check that it is plugged in, and wait a moment.',
    ar: 'الماسح غير جاهز. تأكد من توصيله وانتظر قليلًا.',
  },
  'error.sensor-unregistered': {
    en: 'This scanner is not registered with its maker, so it cannot sign its captures. Ask the supplier to register it.',
    ar: 'هذا الماسح غير مسجل لدى صانعه، فلا يمكنه توقيع عيناته. اطلب من المورّد تسجيله.',
  },
  'error.sensor-auth-only': {
    en: 'This scanner is set up for authentication, and encrypts its images for a MOSIP server. Ask the supplier to set it up for registration.',
    ar: 'هذا الماسح مهيأ للمصادقة ويشفّر صوره لخادم MOSIP. اطلب من المورّد تهيئته للتسجيل.',
  },
  'error.sensor-signature': {
    en: 'A capture was refused: its signature or hash chain is wrong, or it answers another request. Restart the scanner’s service, and tell an administrator if it happens again.',
    ar: 'رُفضت عينة لأن توقيعها أو سلسلة تجزئتها غير صحيحة، أو لأنها رد على طلب آخر. أعد تشغيل خدمة الماسح، وأبلغ المدير إن تكرر ذلك.',
  },
  'error.sensor-certificate': {
    en: 'This scanner’s certificate is not the approved one. An administrator must check it with the supplier and approve the scanner again.',
    ar: 'شهادة هذا الماسح ليست الشهادة المعتمدة. على المدير التحقق منها لدى المورّد ثم اعتماد الماسح من جديد.',
  },
  'error.sensor-other-eye': {
    en: 'The scanner captured the other eye. Present the eye that is asked for.',
    ar: 'التقط الماسح العين الأخرى. قدّم العين المطلوبة.',
  },
  'error.sensor-unknown': {
    en: 'No sensor “{sensor}” is attached. Plug it in, and take its ID from the list of sensors.',
    ar: 'لا يوجد مستشعر موصول باسم «{sensor}». صِله وخذ معرّفه من قائمة المستشعرات.',
  },
  'error.sensor-not-approved': {
    en: 'The sensor “{sensor}” is not approved. Ask an administrator to approve it.',
    ar: 'المستشعر «{sensor}» غير معتمد. اطلب من المدير اعتماده.',
  },
  'error.sensor-modality': {
    en: 'This sensor captures {modality, select, iris {eyes} other {fingers}} only. Choose another sensor or site.',
    ar: 'هذا المستشعر يلتقط {modality, select, iris {العيون} other {الأصابع}} فقط. اختر مستشعرًا أو موضعًا آخر.',
  },
  'error.sensor-modality-needed': {
    en: 'A camera could be looking at eyes or at fingers. Give its modality: iris or vein.',
    ar: 'قد تكون الكاميرا للعيون أو للأصابع. حدد نوعها: iris أو vein.',
  },
  'error.capture-timeout': {
    en: 'No good sample came within {seconds, number} seconds. Try again when the person is ready.',
    ar: 'لم تصل عينة جيدة خلال {seconds, number} ثانية. أعد المحاولة حين يستعد الشخص.',
  },
  'error.capture-stopped': {
    en: 'The live capture was stopped. Start it again.',
    ar: 'أُوقف الالتقاط المباشر. ابدأه من جديد.',
  },

  'error.sbi-off': {
    en: 'SBI discovery is off, so this scanner cannot be reached. Ask an administrator to turn it on.',
    ar: 'اكتشاف SBI متوقف، فلا يمكن الوصول إلى هذا الماسح. اطلب من المدير تفعيله.',
  },
  'error.camera-needs-window': {
    en: 'A system camera works only in the window. Use the window, or another sensor.',
    ar: 'لا تعمل كاميرا النظام إلا في النافذة. استخدم النافذة أو مستشعرًا آخر.',
  },
  'error.sensor-fingerprint': {
    en: 'The sensor was not approved: its certificate is not the one given, or two programs answer in its name. Give the fingerprint that the supplier states.',
    ar: 'لم يُعتمد المستشعر: شهادته ليست الشهادة المعطاة، أو أن برنامجين يجيبان باسمه. أدخل البصمة التي يذكرها المورّد.',
  },
  'error.sensor-no-approval': {
    en: '“{sensor}” has no approval to withdraw. Take its ID from the list of sensors.',
    ar: 'ليس لـ«{sensor}» اعتماد يمكن سحبه. خذ معرّفه من قائمة المستشعرات.',
  },
  'error.pilot-captures': {
    en: 'A pilot check needs two good captures of each volunteer, all of the same eye or finger. Run it again.',
    ar: 'يحتاج الفحص التجريبي إلى عينتين جيدتين من كل متطوع، كلها للعين أو الإصبع نفسه. أعد الفحص.',
  },
} satisfies Catalogue;
