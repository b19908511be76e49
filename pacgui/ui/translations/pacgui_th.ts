<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="th" sourcelanguage="en">
<context>
    <name>MAC_APPLICATION_MENU</name>
    <message>
        <source>About %1</source>
        <translation>เกี่ยวกับ %1</translation>
    </message>
    <message>
        <source>Hide %1</source>
        <translation>ซ่อน %1</translation>
    </message>
    <message>
        <source>Hide Others</source>
        <translation>ซ่อนแอปอื่น</translation>
    </message>
    <message>
        <source>Quit %1</source>
        <translation>ออกจาก %1</translation>
    </message>
    <message>
        <source>Services</source>
        <translation>บริการ</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>แสดงทั้งหมด</translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Drive</source>
        <translation>ไดรฟ์</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ไฟล์</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>โฟลเดอร์</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>ไม่ทราบ</translation>
    </message>
</context>
<context>
    <name>QAbstractSpinBox</name>
    <message>
        <source>&amp;Select All</source>
        <translation>เลือกทั้งหมด(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Step up</source>
        <translation>เพิ่มค่า(&amp;S)</translation>
    </message>
    <message>
        <source>Step &amp;down</source>
        <translation>ลดค่า(&amp;D)</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>%1
Directory not found.
Please verify the correct directory name was given.</source>
        <translation>%1
ไม่พบโฟลเดอร์
โปรดตรวจสอบชื่อโฟลเดอร์</translation>
    </message>
    <message>
        <source>%1
File not found.
Please verify the correct file name was given.</source>
        <translation>%1
ไม่พบไฟล์
โปรดตรวจสอบชื่อไฟล์</translation>
    </message>
    <message>
        <source>%1 already exists.
Do you want to replace it?</source>
        <translation>มี %1 อยู่แล้ว
ต้องการแทนที่หรือไม่</translation>
    </message>
    <message>
        <source>&amp;Choose</source>
        <translation>เลือก(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>ลบ(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Look in:</source>
        <translation>มองหาใน(&amp;L):</translation>
    </message>
    <message>
        <source>&amp;New Folder</source>
        <translation>โฟลเดอร์ใหม่(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>เปิด(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>เปลี่ยนชื่อ(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>บันทึก(&amp;S)</translation>
    </message>
    <message>
        <source>All Files (*)</source>
        <translation>ทุกไฟล์ (*)</translation>
    </message>
    <message>
        <source>Are you sure you want to delete &apos;%1&apos;?</source>
        <translation>ต้องการลบ &apos;%1&apos; ใช่หรือไม่</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>ย้อนกลับ</translation>
    </message>
    <message>
        <source>Change to detail view mode</source>
        <translation>เปลี่ยนเป็นมุมมองรายละเอียด</translation>
    </message>
    <message>
        <source>Change to list view mode</source>
        <translation>เปลี่ยนเป็นมุมมองรายการ</translation>
    </message>
    <message>
        <source>Create New Folder</source>
        <translation>สร้างโฟลเดอร์ใหม่</translation>
    </message>
    <message>
        <source>Create a New Folder</source>
        <translation>สร้างโฟลเดอร์ใหม่</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>ลบ</translation>
    </message>
    <message>
        <source>Detail View</source>
        <translation>มุมมองรายละเอียด</translation>
    </message>
    <message>
        <source>Directory:</source>
        <translation>โฟลเดอร์:</translation>
    </message>
    <message>
        <source>File &amp;name:</source>
        <translation>ชื่อไฟล์(&amp;N):</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>ไฟล์</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>ชนิดไฟล์(&amp;T):</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>ไปข้างหน้า</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>ย้อนกลับ</translation>
    </message>
    <message>
        <source>Go forward</source>
        <translation>ไปข้างหน้า</translation>
    </message>
    <message>
        <source>Go to the parent directory</source>
        <translation>ไปยังโฟลเดอร์แม่</translation>
    </message>
    <message>
        <source>List View</source>
        <translation>มุมมองรายการ</translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation>โฟลเดอร์ใหม่</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>เปิด</translation>
    </message>
    <message>
        <source>Parent Directory</source>
        <translation>โฟลเดอร์แม่</translation>
    </message>
    <message>
        <source>Recent Places</source>
        <translation>ตำแหน่งล่าสุด</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>เอาออก</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>บันทึกเป็น</translation>
    </message>
    <message>
        <source>Show </source>
        <translation>แสดง </translation>
    </message>
    <message>
        <source>Show &amp;hidden files</source>
        <translation>แสดงไฟล์ที่ซ่อน(&amp;H)</translation>
    </message>
    <message>
        <source>Sidebar</source>
        <translation>แถบด้านข้าง</translation>
    </message>
</context>
<context>
    <name>QFileSystemModel</name>
    <message>
        <source>Computer</source>
        <translation>คอมพิวเตอร์</translation>
    </message>
    <message>
        <source>Date Modified</source>
        <translation>วันที่แก้ไข</translation>
    </message>
    <message>
        <source>My Computer</source>
        <translation>คอมพิวเตอร์ของฉัน</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>ชื่อ</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>ขนาด</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>ชนิด</translation>
    </message>
</context>
<context>
    <name>QGnomeTheme</name>
    <message>
        <source>&amp;Cancel</source>
        <translation>ยกเลิก(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>ปิด(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;OK</source>
        <translation>ตกลง(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>บันทึก(&amp;S)</translation>
    </message>
</context>
<context>
    <name>QLineEdit</name>
    <message>
        <source>&amp;Copy</source>
        <translation>คัดลอก(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>วาง(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>ทำซ้ำ(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>เลิกทำ(&amp;U)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>ตัด(&amp;T)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>ลบ</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>เลือกทั้งหมด</translation>
    </message>
</context>
<context>
    <name>QMessageBox</name>
    <message>
        <source>Hide Details...</source>
        <translation>ซ่อนรายละเอียด...</translation>
    </message>
    <message>
        <source>Show Details...</source>
        <translation>แสดงรายละเอียด...</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>&amp;No</source>
        <translation>ไม่(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>ใช่(&amp;Y)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>ยกเลิก</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>ปิด</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>ทิ้ง</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>ตกลง</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>เปิด</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>บันทึก</translation>
    </message>
</context>
<context>
    <name>QScrollBar</name>
    <message>
        <source>Bottom</source>
        <translation>ล่างสุด</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>ซ้ายสุด</translation>
    </message>
    <message>
        <source>Page down</source>
        <translation>ลงหนึ่งหน้า</translation>
    </message>
    <message>
        <source>Page left</source>
        <translation>ไปซ้ายหนึ่งหน้า</translation>
    </message>
    <message>
        <source>Page right</source>
        <translation>ไปขวาหนึ่งหน้า</translation>
    </message>
    <message>
        <source>Page up</source>
        <translation>ขึ้นหนึ่งหน้า</translation>
    </message>
    <message>
        <source>Right edge</source>
        <translation>ขวาสุด</translation>
    </message>
    <message>
        <source>Scroll down</source>
        <translation>เลื่อนลง</translation>
    </message>
    <message>
        <source>Scroll here</source>
        <translation>เลื่อนมาที่นี่</translation>
    </message>
    <message>
        <source>Scroll left</source>
        <translation>เลื่อนซ้าย</translation>
    </message>
    <message>
        <source>Scroll right</source>
        <translation>เลื่อนขวา</translation>
    </message>
    <message>
        <source>Scroll up</source>
        <translation>เลื่อนขึ้น</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>บนสุด</translation>
    </message>
</context>
<context>
    <name>QWidgetTextControl</name>
    <message>
        <source>&amp;Copy</source>
        <translation>คัดลอก(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>วาง(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>ทำซ้ำ(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>เลิกทำ(&amp;U)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>ตัด(&amp;T)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>ลบ</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>เลือกทั้งหมด</translation>
    </message>
</context>
<context>
    <name>pacgui</name>
    <message>
        <source>$\delta$ enters $m\ge(1/\varepsilon)\ln(1/\delta)$ through a logarithm. Going from $\delta=0.05$ to $\delta=0.005$ raises $m$ from 30 to just 53, because the chance of failure falls exponentially.</source>
        <translation>$\delta$ อยู่ในลอการิทึมของ $m\ge(1/\varepsilon)\ln(1/\delta)$ เมื่อเปลี่ยนจาก $\delta=0.05$ เป็น $\delta=0.005$ ค่า $m$ เพิ่มจาก 30 เป็นเพียง 53 เพราะโอกาสล้มเหลว ลดลงแบบเลขชี้กำลัง</translation>
    </message>
    <message>
        <source>$\mathrm{Pr}[A\cup B]\le\mathrm{Pr}[A]+\mathrm{Pr}[B]$, whether or not the events are independent. With 20 points each strip is missed with probability 35.8&#xa0;%, so at most 71.7&#xa0;% of samples fail.</source>
        <translation>$\mathrm{Pr}[A\cup B]\le\mathrm{Pr}[A]+\mathrm{Pr}[B]$ ไม่ว่าเหตุการณ์จะอิสระกันหรือไม่ เมื่อมี 20 จุด โอกาสพลาดแต่ละแถบคือ 35.8&#xa0;% ชุดตัวอย่างจึงล้มเหลว ไม่เกิน 71.7&#xa0;%</translation>
    </message>
    <message>
        <source>$\poslabel,\neglabel,\poslabel$: an interval that holds the outer points holds the middle one too. Wherever the three lie, at most 7 of the 8 labellings work. The VC dimension of intervals is 2.</source>
        <translation>$\poslabel,\neglabel,\poslabel$: ช่วงที่ครอบจุดนอกทั้งสอง ย่อมครอบจุดกลางด้วย ไม่ว่าสามจุดจะอยู่ที่ใด ทำได้ไม่เกิน 7 จาก 8 แบบ มิติ VC ของช่วงคือ 2</translation>
    </message>
    <message>
        <source>$\varepsilon$ enters as $1/\varepsilon$. Going from $\varepsilon=0.1$ to $\varepsilon=0.01$ raises $m$ from 30 to 300. Each further decimal place of accuracy takes ten times the data.</source>
        <translation>$\varepsilon$ ปรากฏในรูป $1/\varepsilon$ เมื่อเปลี่ยนจาก $\varepsilon=0.1$ เป็น $\varepsilon=0.01$ ค่า $m$ เพิ่มจาก 30 เป็น 300 ความแม่นที่เพิ่มขึ้น หนึ่งตำแหน่งทศนิยม ต้องใช้ข้อมูลสิบเท่า</translation>
    </message>
    <message>
        <source>$h$ and $\target$ differ only between $a$ and $a^\prime$. Under the uniform distribution on $[0,1]$, probability is length: $\err(h)=|a-a^\prime|$.</source>
        <translation>$h$ กับ $\target$ ต่างกันเฉพาะระหว่าง $a$ กับ $a^\prime$ ภายใต้การแจกแจงเอกรูปบน $[0,1]$ ความน่าจะเป็นคือความยาว: $\err(h)=|a-a^\prime|$</translation>
    </message>
    <message>
        <source>$h$ gets all 7 points right. How often will it be wrong on new ones?</source>
        <translation>$h$ ตอบถูกทั้ง 7 จุด แล้วกับจุดใหม่ จะผิดบ่อยแค่ไหน</translation>
    </message>
    <message>
        <source>$h$ is the smallest rectangle around the positive points; the ringed ones hold it in place. It errs on the frame between $h$ and $\target$.</source>
        <translation>$h$ คือสี่เหลี่ยมเล็กที่สุด ที่ครอบจุดบวก โดยมีจุดที่วงไว้ค้ำอยู่ ส่วนที่ผิด คือวงขอบระหว่าง $h$ กับ $\target$</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>แก้ไข(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ไฟล์(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>วิธีใช้(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>บทเรียน(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>ตัวเลือก(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Scene</source>
        <translation>ฉาก(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>มุมมอง(&amp;V)</translation>
    </message>
    <message>
        <source>1 or more</source>
        <translation>1 ขึ้นไป</translation>
    </message>
    <message>
        <source>150 irises of three species, measured by Edgar Anderson and published by R. A. Fisher in 1936 (UCI Machine Learning Repository, CC BY 4.0). $D$ picks a row at random; setosa is labelled $\poslabel$.</source>
        <translation>ดอกไอริส 150 ดอก จากสามชนิด วัดโดย Edgar Anderson ตีพิมพ์โดย R. A. Fisher ใน ค.ศ. 1936 (UCI Machine Learning Repository, CC BY 4.0) $D$ สุ่มเลือกหนึ่งแถว และ setosa มี label เป็น $\poslabel$</translation>
    </message>
    <message>
        <source>176 against 76</source>
        <translation>176 เทียบกับ 76</translation>
    </message>
    <message>
        <source>A PAC bound must hold for the worst distribution, so on a kind one it is loose. But it has the right shape: on logarithmic axes, the bound and the real error fall side by side, like $1/m$.</source>
        <translation>ขอบเขต PAC ต้องเป็นจริง แม้กับการแจกแจงที่แย่ที่สุด จึงหลวมเมื่อการแจกแจงไม่ยาก แต่รูปร่างนั้นถูกต้อง: บนแกนลอการิทึม ขอบเขตกับค่าผิดพลาดจริง ลดลงขนานกัน แบบ $1/m$</translation>
    </message>
    <message>
        <source>A box that gets as few training labels wrong as any box can.</source>
        <translation>กรอบที่ให้ label ชุดฝึกผิด น้อยที่สุดในบรรดากรอบทั้งหมด</translation>
    </message>
    <message>
        <source>A caption has at most {limit} characters.</source>
        <translation>คำบรรยายยาวได้ไม่เกิน {limit} อักขระ</translation>
    </message>
    <message>
        <source>A cautious learner</source>
        <translation>ตัวเรียนรู้ที่ระมัดระวัง</translation>
    </message>
    <message>
        <source>A class is PAC-learnable exactly when its VC dimension $d$ is finite. Up to logarithms, it takes about $d/\varepsilon$ points. We found 1, 2 and 4; the class of all functions shatters every finite set.</source>
        <translation>concept class เรียนรู้ได้แบบ PAC ก็ต่อเมื่อมิติ VC $d$ มีค่าจำกัด หากไม่นับลอการิทึม จะใช้ราว $d/\varepsilon$ จุด เราพบค่า 1, 2 และ 4 ส่วน concept class ของทุกฟังก์ชัน shatter เซตจำกัดได้ทุกเซต</translation>
    </message>
    <message>
        <source>A class is PAC-learnable if there are a learner and a function $m(\varepsilon,\delta)$ such that, for every $D$, every $\target$ in the class and all $\varepsilon,\delta&gt;0$, that many points give $\mathrm{Pr}[\err(h)\le\varepsilon]\ge1-\delta$.</source>
        <translation>concept class หนึ่ง เรียนรู้ได้แบบ PAC ถ้ามีตัวเรียนรู้ และฟังก์ชัน $m(\varepsilon,\delta)$ ซึ่งสำหรับทุก $D$ ทุก $\target$ ใน concept class นั้น และทุก $\varepsilon,\delta&gt;0$ จุดจำนวนเท่านั้น ทำให้ $\mathrm{Pr}[\err(h)\le\varepsilon]\ge1-\delta$</translation>
    </message>
    <message>
        <source>A class shatters $n$ points if it can label them in all $2^n$ ways. Thresholds shatter a single point: put $a$ on one side of it or on the other.</source>
        <translation>concept class หนึ่ง shatter จุด $n$ จุดได้ ถ้าให้ label ได้ครบทั้ง $2^n$ แบบ ขีดแบ่ง shatter จุดเดียวได้: วาง $a$ ไว้ทางซ้าย หรือทางขวาของจุดนั้น</translation>
    </message>
    <message>
        <source>A class that cannot be learned</source>
        <translation>concept class ที่เรียนรู้ไม่ได้</translation>
    </message>
    <message>
        <source>A class with no structure</source>
        <translation>concept class ที่ไร้โครงสร้าง</translation>
    </message>
    <message>
        <source>A given strip is missed with probability at most $(1-\varepsilon/4)^m$. The union bound over the four gives $\mathrm{Pr}[\err(h)&gt;\varepsilon]\le4(1-\varepsilon/4)^m\le4e^{-\varepsilon m/4}$.</source>
        <translation>โอกาสพลาดแถบหนึ่ง ๆ ไม่เกิน $(1-\varepsilon/4)^m$ เมื่อใช้ union bound กับทั้งสี่แถบ จะได้ $\mathrm{Pr}[\err(h)&gt;\varepsilon]\le4(1-\varepsilon/4)^m\le4e^{-\varepsilon m/4}$</translation>
    </message>
    <message>
        <source>A hidden threshold $a$ labels each point: $\poslabel$ (filled) if $x\ge a$, otherwise $\neglabel$ (hollow). These 7 points are all you get.</source>
        <translation>ขีดแบ่ง $a$ ที่ซ่อนอยู่ ให้ label แก่ทุกจุด: เป็น $\poslabel$ (จุดทึบ) เมื่อ $x\ge a$ มิฉะนั้นเป็น $\neglabel$ (จุดกลวง) คุณมีข้อมูลเพียง 7 จุดนี้</translation>
    </message>
    <message>
        <source>A label turned over by hand can break this step.</source>
        <translation>label ที่กลับด้วยมือ อาจทำให้ขั้นนี้ไม่จริง</translation>
    </message>
    <message>
        <source>A lesson has at most {limit} steps.</source>
        <translation>บทเรียนมีได้ไม่เกิน {limit} ขั้น</translation>
    </message>
    <message>
        <source>A light target cannot fail</source>
        <translation>เป้าหมายมวลน้อย ไม่มีทางล้มเหลว</translation>
    </message>
    <message>
        <source>A miss is not a failure</source>
        <translation>พลาดแถบ ไม่ได้แปลว่าล้มเหลว</translation>
    </message>
    <message>
        <source>A miss need not mean failure.</source>
        <translation>พลาดแถบ ก็อาจไม่ล้มเหลว</translation>
    </message>
    <message>
        <source>A new point can only move $a^\prime$ towards $a$, so the error never rises. It falls in jumps, and on average like $1/m$ for $m$ points. Press Play to watch.</source>
        <translation>จุดใหม่ทำได้เพียงเลื่อน $a^\prime$ เข้าหา $a$ ค่าผิดพลาดจึงไม่เพิ่มขึ้นเลย แต่ลดลงเป็นขั้น ๆ โดยเฉลี่ยราว $1/m$ เมื่อมี $m$ จุด กด “เล่น” เพื่อดู</translation>
    </message>
    <message>
        <source>A new sample, a new frame, the same strips: they depend on $D$, $\target$ and $\varepsilon$ alone. Press New sample and watch. Only which of them are hit is left to chance.</source>
        <translation>ชุดตัวอย่างใหม่ วงขอบใหม่ แต่แถบเดิม: แถบขึ้นกับ $D$, $\target$ และ $\varepsilon$ เท่านั้น ลองกด “สุ่มใหม่” ดู สิ่งเดียวที่ขึ้นกับโชค คือแถบใดจะโดน</translation>
    </message>
    <message>
        <source>A point in a strip pulls that side of $h$ into the strip. With all four hit, the strips cover the frame, and $\err(h)\le\varepsilon$. So a sample can fail only by missing a strip.</source>
        <translation>จุดในแถบ ดึงด้านนั้นของ $h$ เข้ามาในแถบ เมื่อโดนครบสี่แถบ แถบจะคลุมวงขอบทั้งหมด และ $\err(h)\le\varepsilon$ ชุดตัวอย่างที่ล้มเหลว จึงต้องพลาดอย่างน้อยหนึ่งแถบ</translation>
    </message>
    <message>
        <source>A poor fit?</source>
        <translation>เรียนรู้ได้แย่หรือเปล่า</translation>
    </message>
    <message>
        <source>A positive point in a strip pulls h out to it. The gap on that side is then thinner than the strip.</source>
        <translation>จุดบวกในแถบ ดึง h ออกมาถึงแถบนั้น ช่องว่างด้านนั้น จึงบางกว่าแถบ</translation>
    </message>
    <message>
        <source>A proof? “A frame heavier than $\varepsilon$ is missed with probability below $(1-\varepsilon)^m$.”</source>
        <translation>พิสูจน์แบบนี้ได้ไหม: “โอกาสพลาดวงขอบที่มีมวลเกิน $\varepsilon$ น้อยกว่า $(1-\varepsilon)^m$”</translation>
    </message>
    <message>
        <source>A sample can miss the target altogether. Then $h$ is empty, and its error is the target’s whole mass: 16&#xa0;% here. The proof covers this case, since both strips were missed.</source>
        <translation>ชุดตัวอย่างอาจไม่โดนเป้าหมายเลย $h$ จะเป็นเซตว่าง และค่าผิดพลาด เท่ากับมวลทั้งหมดของเป้าหมาย: ในที่นี้ 16&#xa0;% บทพิสูจน์ครอบคลุมกรณีนี้ เพราะพลาดทั้งสองแถบ</translation>
    </message>
    <message>
        <source>A sample fails only if it misses some strip, and the union bound adds up those chances.</source>
        <translation>ชุดตัวอย่างที่ล้มเหลว ต้องพลาดอย่างน้อยหนึ่งแถบ และ union bound รวมโอกาสเหล่านั้นเข้าด้วยกัน</translation>
    </message>
    <message>
        <source>A sample fails only if it misses the strip.</source>
        <translation>ชุดตัวอย่างที่ล้มเหลว ต้องพลาดแถบนี้</translation>
    </message>
    <message>
        <source>A sample has at most {limit} points.</source>
        <translation>ชุดตัวอย่างมีได้ไม่เกิน {limit} จุด</translation>
    </message>
    <message>
        <source>A strip along each free side</source>
        <translation>หนึ่งแถบต่อด้านอิสระ</translation>
    </message>
    <message>
        <source>A table as a distribution</source>
        <translation>ตารางในฐานะการแจกแจง</translation>
    </message>
    <message>
        <source>A target of two boxes</source>
        <translation>เป้าหมายสองกรอบ</translation>
    </message>
    <message>
        <source>A target outside the class</source>
        <translation>เป้าหมายนอก concept class</translation>
    </message>
    <message>
        <source>A threshold, tightest fit</source>
        <translation>ขีดแบ่ง กับกรอบแคบสุด</translation>
    </message>
    <message>
        <source>About pacgui</source>
        <translation>เกี่ยวกับ pacgui</translation>
    </message>
    <message>
        <source>Accuracy is dear</source>
        <translation>ความแม่นมีราคาแพง</translation>
    </message>
    <message>
        <source>Accuracy ε</source>
        <translation>ความแม่น ε</translation>
    </message>
    <message>
        <source>Add a point</source>
        <translation>เพิ่มจุด</translation>
    </message>
    <message>
        <source>Add a point to begin.</source>
        <translation>เพิ่มจุดเพื่อเริ่มต้น</translation>
    </message>
    <message>
        <source>Add the scene as a step</source>
        <translation>เพิ่มฉากเป็นขั้นใหม่</translation>
    </message>
    <message>
        <source>Add up the misses</source>
        <translation>รวมโอกาสพลาด</translation>
    </message>
    <message>
        <source>Add up the strips</source>
        <translation>รวมทุกแถบ</translation>
    </message>
    <message>
        <source>After 30 points, $h$ is close to $\target$ but not equal to it. Press New sample a few times: $h$ is different each time.</source>
        <translation>หลังจาก 30 จุด $h$ ใกล้เคียง $\target$ แต่ไม่เท่ากัน ลองกด “สุ่มใหม่” หลายครั้ง: $h$ จะต่างไปทุกครั้ง</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>ทุกไฟล์</translation>
    </message>
    <message>
        <source>An estimate of the true error: the share of {n} fresh points on which h and the target differ, with its 95 % Clopper–Pearson interval.</source>
        <translation>ค่าประมาณของค่าผิดพลาดจริง: สัดส่วนของจุดใหม่ {n} จุด ที่ h กับเป้าหมายให้ผลต่างกัน พร้อมช่วง Clopper–Pearson 95&#xa0;%</translation>
    </message>
    <message>
        <source>An interval can hold either point, both or neither: all 4 labellings.</source>
        <translation>ช่วงครอบจุดใดจุดหนึ่งก็ได้ ทั้งสองจุดก็ได้ หรือไม่ครอบเลยก็ได้: ครบทั้ง 4 แบบ</translation>
    </message>
    <message>
        <source>Another learner</source>
        <translation>ตัวเรียนรู้แบบอื่น</translation>
    </message>
    <message>
        <source>Another species</source>
        <translation>อีกชนิดหนึ่ง</translation>
    </message>
    <message>
        <source>Any distribution, and how loose</source>
        <translation>ทุกการแจกแจง และความหลวม</translation>
    </message>
    <message>
        <source>Any threshold in the gap fits the sample. Our learner puts its own, $a^\prime$, on the smallest positive point. So its hypothesis $h$ says $\poslabel$ only where the target $\target$ does.</source>
        <translation>ขีดแบ่งใดก็ตามในช่องว่าง เข้ากับชุดตัวอย่างได้ ตัวเรียนรู้ของเรา วางขีดแบ่ง $a^\prime$ ที่จุดบวกค่าน้อยที่สุด hypothesis $h$ จึงตอบ $\poslabel$ เฉพาะที่ซึ่งเป้าหมาย $\target$ ตอบเช่นนั้น</translation>
    </message>
    <message>
        <source>Approximately</source>
        <translation>โดยประมาณ</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>ปุ่มลูกศร</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>ตามระบบ</translation>
    </message>
    <message>
        <source>At 5.3&#xa0;%: the box around all versicolor also holds 8 virginica. Real labels need not come from our class, and then the strip proof does not apply.</source>
        <translation>ที่ 5.3&#xa0;%: กรอบรอบ versicolor ทั้งหมด มี virginica ปนอยู่ 8 ดอก label ในโลกจริง อาจไม่ได้มาจาก concept class ของเรา บทพิสูจน์ด้วยแถบจึงใช้ไม่ได้</translation>
    </message>
    <message>
        <source>Atoms</source>
        <translation>อะตอม</translation>
    </message>
    <message>
        <source>Back to dragging the target</source>
        <translation>กลับไปลากเป้าหมาย</translation>
    </message>
    <message>
        <source>Back to the learner</source>
        <translation>กลับไปที่ตัวเรียนรู้</translation>
    </message>
    <message>
        <source>Back to the uniform distribution. For $\varepsilon=0.1$ and $\delta=0.05$ the textbook asks for 176 points, and here they are.</source>
        <translation>กลับมาที่การแจกแจงเอกรูป เมื่อ $\varepsilon=0.1$ และ $\delta=0.05$ ตำราต้องการ 176 จุด ดังที่เห็นนี้</translation>
    </message>
    <message>
        <source>Bar: true error. Circle with whiskers: test error. Diamond: training error.</source>
        <translation>แท่ง: ค่าผิดพลาดจริง วงกลมมีเส้นช่วง: ค่าผิดพลาดชุดทดสอบ ข้าวหลามตัด: ค่าผิดพลาดชุดฝึก</translation>
    </message>
    <message>
        <source>Blank the screen, while presenting</source>
        <translation>จอดำ ขณะนำเสนอ</translation>
    </message>
    <message>
        <source>Both in one picture</source>
        <translation>ทั้งสองอย่างในภาพเดียว</translation>
    </message>
    <message>
        <source>Both saw the same {seen} of {n} cells.</source>
        <translation>ทั้งสองเห็น {seen} ช่องเดียวกัน จาก {n} ช่อง</translation>
    </message>
    <message>
        <source>Bottom side</source>
        <translation>ด้านล่าง</translation>
    </message>
    <message>
        <source>Break the assumptions</source>
        <translation>เมื่อข้อสมมติไม่จริง</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>พู่กัน</translation>
    </message>
    <message>
        <source>Can the fewest mistakes bring this error down to 0?</source>
        <translation>ตัวเรียนรู้แบบผิดน้อยที่สุด ลดค่านี้เหลือ 0 ได้ไหม</translation>
    </message>
    <message>
        <source>Can thresholds shatter two points?</source>
        <translation>ขีดแบ่ง shatter สองจุดได้ไหม</translation>
    </message>
    <message>
        <source>Can you beat the learner with these 30 points? Drag your guess, then press Reveal.</source>
        <translation>จาก 30 จุดนี้ คุณชนะตัวเรียนรู้ได้ไหม ลากคำทายของคุณ แล้วกด “เฉลย”</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>ยกเลิก</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>คำบรรยาย</translation>
    </message>
    <message>
        <source>Cells n</source>
        <translation>จำนวนช่อง n</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>ล้าง</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>คลิก</translation>
    </message>
    <message>
        <source>Click a picture, or use the arrow keys, to see it large.</source>
        <translation>คลิกภาพ หรือใช้ปุ่มลูกศร เพื่อดูภาพขยาย</translation>
    </message>
    <message>
        <source>Click to see one</source>
        <translation>คลิกเพื่อดูหนึ่งชุด</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>ปิด</translation>
    </message>
    <message>
        <source>Close the lesson</source>
        <translation>ปิดบทเรียน</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>กลุ่มก้อน</translation>
    </message>
    <message>
        <source>Coin flips, memorised</source>
        <translation>โยนเหรียญ กับการท่องจำ</translation>
    </message>
    <message>
        <source>Compare the learners</source>
        <translation>เปรียบเทียบตัวเรียนรู้</translation>
    </message>
    <message>
        <source>Confidence is cheap</source>
        <translation>ความเชื่อมั่นได้มาง่าย</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>คัดลอกแล้ว</translation>
    </message>
    <message>
        <source>Copy linked tables in…</source>
        <translation>คัดลอกตารางที่ลิงก์ไว้ เข้ามา…</translation>
    </message>
    <message>
        <source>Copy the chart</source>
        <translation>คัดลอกกราฟ</translation>
    </message>
    <message>
        <source>Copy the chosen columns of {names} in? Whoever gets the saved file can then read them, and needs no other file.</source>
        <translation>คัดลอกคอลัมน์ที่เลือกจาก {names} เข้ามาหรือไม่ ผู้ที่ได้รับไฟล์ จะอ่านข้อมูลเหล่านี้ได้ และไม่ต้องใช้ไฟล์อื่น</translation>
    </message>
    <message>
        <source>Copy the picture</source>
        <translation>คัดลอกภาพ</translation>
    </message>
    <message>
        <source>Copy the rows in</source>
        <translation>คัดลอกแถวเข้ามา</translation>
    </message>
    <message>
        <source>Copy the whole view</source>
        <translation>คัดลอกทั้งหน้าจอ</translation>
    </message>
    <message>
        <source>Could a still better proof get by with fewer?</source>
        <translation>บทพิสูจน์ที่ดีกว่านี้ จะใช้จุดน้อยลงได้อีกไหม</translation>
    </message>
    <message>
        <source>Could enough points guarantee at least that?</source>
        <translation>ถ้ามีจุดมากพอ อย่างน้อยจะรับประกันข้อนี้ได้ไหม</translation>
    </message>
    <message>
        <source>Could enough points guarantee that the error is exactly 0?</source>
        <translation>ถ้ามีจุดมากพอ จะรับประกันได้ไหม ว่าค่าผิดพลาดเป็น 0 พอดี</translation>
    </message>
    <message>
        <source>Could not export:</source>
        <translation>ส่งออกไม่ได้:</translation>
    </message>
    <message>
        <source>Could not open:</source>
        <translation>เปิดไม่ได้:</translation>
    </message>
    <message>
        <source>Could not save:</source>
        <translation>บันทึกไม่ได้:</translation>
    </message>
    <message>
        <source>Count the unseen cells</source>
        <translation>นับช่องที่ยังไม่เห็น</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>ธีมมืด</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>ลบ</translation>
    </message>
    <message>
        <source>Delete the step</source>
        <translation>ลบขั้นนี้</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation>เส้นทแยง</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>ข้าวหลามตัด</translation>
    </message>
    <message>
        <source>Diamond with centre</source>
        <translation>ข้าวหลามตัดมีจุดกลาง</translation>
    </message>
    <message>
        <source>Dimension decides</source>
        <translation>มิติเป็นตัวตัดสิน</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>ทิ้ง</translation>
    </message>
    <message>
        <source>Distribution: {name}</source>
        <translation>การแจกแจง: {name}</translation>
    </message>
    <message>
        <source>Does a large $n$ defeat the threshold too?</source>
        <translation>$n$ ที่ใหญ่ เอาชนะขีดแบ่งได้ด้วยไหม</translation>
    </message>
    <message>
        <source>Does a sample that misses a strip have to fail?</source>
        <translation>ชุดตัวอย่างที่พลาดแถบหนึ่ง ต้องล้มเหลวเสมอไหม</translation>
    </message>
    <message>
        <source>Does our theorem hold for a mere table?</source>
        <translation>ทฤษฎีบทของเรา ใช้กับตารางธรรมดาได้ไหม</translation>
    </message>
    <message>
        <source>Does that make the VC dimension less than 4? Drag the points and try.</source>
        <translation>แปลว่ามิติ VC น้อยกว่า 4 หรือไม่ ลองลากจุดดู</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>เสร็จ</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>ลาก</translation>
    </message>
    <message>
        <source>Drag a cluster. Click to add one, right-click to remove one.</source>
        <translation>ลากกลุ่มก้อน คลิกเพื่อเพิ่ม คลิกขวาเพื่อลบ</translation>
    </message>
    <message>
        <source>Drag a point. Click to add one, right-click to remove one.</source>
        <translation>ลากจุด คลิกเพื่อเพิ่ม คลิกขวาเพื่อลบ</translation>
    </message>
    <message>
        <source>Drag the clusters</source>
        <translation>ลากกลุ่มก้อน</translation>
    </message>
    <message>
        <source>Drag the target. Click to add a point, right-click to remove one.</source>
        <translation>ลากเป้าหมาย คลิกเพื่อเพิ่มจุด คลิกขวาเพื่อลบจุด</translation>
    </message>
    <message>
        <source>Drag to erase.</source>
        <translation>ลากเพื่อลบ</translation>
    </message>
    <message>
        <source>Drag to paint where points are likely.</source>
        <translation>ลากเพื่อระบาย บริเวณที่จุดน่าจะตก</translation>
    </message>
    <message>
        <source>Drag what is under the crosshair</source>
        <translation>ลากสิ่งที่อยู่ใต้เป้าเล็ง</translation>
    </message>
    <message>
        <source>Drag your guess.</source>
        <translation>ลากคำทายของคุณ</translation>
    </message>
    <message>
        <source>Draw one more point</source>
        <translation>สุ่มเพิ่มหนึ่งจุด</translation>
    </message>
    <message>
        <source>Draw ten more points</source>
        <translation>สุ่มเพิ่มสิบจุด</translation>
    </message>
    <message>
        <source>Each point misses the strip with probability $1-\varepsilon$, independently of the others. All $m$ miss it with probability $(1-\varepsilon)^m$. With 7 points and $\varepsilon=0.1$, that is 47.8&#xa0;% of samples. This is one of them.</source>
        <translation>แต่ละจุดพลาดแถบ ด้วยความน่าจะเป็น $1-\varepsilon$ อย่างอิสระต่อกัน ทั้ง $m$ จุดจึงพลาดหมด ด้วยความน่าจะเป็น $(1-\varepsilon)^m$ เมื่อมี 7 จุด และ $\varepsilon=0.1$ จะเกิดกับ 47.8&#xa0;% ของชุดตัวอย่าง รวมถึงชุดนี้</translation>
    </message>
    <message>
        <source>Each point now has two measurements, and its label is $\poslabel$ inside a hidden rectangle with sides along the axes.</source>
        <translation>คราวนี้แต่ละจุดมีค่าวัดสองค่า และมี label เป็น $\poslabel$ เมื่ออยู่ในสี่เหลี่ยมที่ซ่อนอยู่ ซึ่งมีด้านขนานกับแกน</translation>
    </message>
    <message>
        <source>Each sample gives one error. $\varepsilon$ is a place on the error axis; $\delta$ limits the share of samples beyond it.</source>
        <translation>แต่ละชุดตัวอย่าง ให้ค่าผิดพลาดหนึ่งค่า $\varepsilon$ คือตำแหน่งบนแกนค่าผิดพลาด ส่วน $\delta$ จำกัดสัดส่วนของชุด ที่เลยตำแหน่งนั้นไป</translation>
    </message>
    <message>
        <source>Each strip still has mass $\varepsilon/4$: thin where points are dense, wide where they are rare. The proof uses nothing but that mass, so the same $m$ serves every distribution.</source>
        <translation>แต่ละแถบยังมีมวล $\varepsilon/4$ โดยบางตรงที่จุดหนาแน่น และกว้างตรงที่จุดเบาบาง บทพิสูจน์ใช้แค่มวลนี้ $m$ ค่าเดียวกัน จึงใช้ได้กับทุกการแจกแจง</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>แก้ไข</translation>
    </message>
    <message>
        <source>Edit the lesson</source>
        <translation>แก้ไขบทเรียน</translation>
    </message>
    <message>
        <source>Edit the lesson…</source>
        <translation>แก้ไขบทเรียน…</translation>
    </message>
    <message>
        <source>Efficiently PAC-learnable</source>
        <translation>เรียนรู้ได้แบบ PAC อย่างมีประสิทธิภาพ</translation>
    </message>
    <message>
        <source>Empirical error</source>
        <translation>ค่าผิดพลาดเชิงประจักษ์</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Enter adds a point, Space picks the next, the arrows move it, Delete removes it.</source>
        <translation>Enter เพิ่มจุด Space เลือกจุดถัดไป ปุ่มลูกศรย้ายจุด Delete ลบจุด</translation>
    </message>
    <message>
        <source>Erase from a painting</source>
        <translation>ลบส่วนที่ระบาย</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>ยางลบ</translation>
    </message>
    <message>
        <source>Error is not area</source>
        <translation>ค่าผิดพลาดไม่ใช่พื้นที่</translation>
    </message>
    <message>
        <source>Error, probability ≥ {share}</source>
        <translation>ค่าผิดพลาด ด้วยโอกาส ≥ {share}</translation>
    </message>
    <message>
        <source>Errors and bound</source>
        <translation>ค่าผิดพลาดและขอบเขต</translation>
    </message>
    <message>
        <source>Estimated from simulated samples: this share of them has an error in the band.</source>
        <translation>ประมาณจากการจำลอง: ชุดตัวอย่างในสัดส่วนนี้ มีค่าผิดพลาด อยู่ในพื้นที่แรเงา</translation>
    </message>
    <message>
        <source>Estimated from the samples in the chart, with its 95 % Clopper–Pearson interval.</source>
        <translation>ประมาณจากชุดตัวอย่างในกราฟ พร้อมช่วง Clopper–Pearson 95&#xa0;%</translation>
    </message>
    <message>
        <source>Estimated from {n} samples at each size, with 95 % intervals. A size at which none failed has no dot.</source>
        <translation>ประมาณจาก {n} ชุดตัวอย่างต่อขนาด พร้อมช่วงความเชื่อมั่น 95&#xa0;% ขนาดที่ไม่มีชุดใดล้มเหลว จะไม่มีจุด</translation>
    </message>
    <message>
        <source>Every labelling of the points</source>
        <translation>การให้ label ทุกแบบของจุดเหล่านี้</translation>
    </message>
    <message>
        <source>Every positive point is in the target, so their tightest fit is too. It errs only on the gap between the two.</source>
        <translation>จุดบวกทุกจุดอยู่ในเป้าหมาย กรอบแคบสุดของจุดเหล่านี้ จึงอยู่ในเป้าหมายด้วย และผิดเฉพาะในช่องว่าง ระหว่างทั้งสอง</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>ส่งออก</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>กำลังส่งออก…</translation>
    </message>
    <message>
        <source>Failure probability</source>
        <translation>โอกาสล้มเหลว</translation>
    </message>
    <message>
        <source>Failure rate (error &gt; ε) at a fixed&#xa0;m</source>
        <translation>อัตราล้มเหลว (ผิดพลาด &gt; ε) ที่ m คงที่</translation>
    </message>
    <message>
        <source>Failure δ</source>
        <translation>ล้มเหลว δ</translation>
    </message>
    <message>
        <source>Far from it. By their sepals the species overlap, and even the best rectangle gets 29 of the 150 flowers wrong. More data cannot make up for measurements that do not tell the labels apart.</source>
        <translation>ห่างไกลมาก เมื่อดูกลีบเลี้ยง แต่ละชนิดซ้อนทับกัน สี่เหลี่ยมที่ดีที่สุด ก็ยังผิด 29 จาก 150 ดอก ข้อมูลที่มากขึ้น ชดเชยค่าวัดที่แยก label ไม่ออก ไม่ได้</translation>
    </message>
    <message>
        <source>Fewer flowers</source>
        <translation>ดอกไม้น้อยลง</translation>
    </message>
    <message>
        <source>Fewest mistakes</source>
        <translation>ผิดน้อยที่สุด</translation>
    </message>
    <message>
        <source>Finish the bound</source>
        <translation>สรุปขอบเขต</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>ทั้งภาพ</translation>
    </message>
    <message>
        <source>Fit the whole picture</source>
        <translation>แสดงทั้งภาพ</translation>
    </message>
    <message>
        <source>For a fresh sample of a fixed size m, with probability at least 1 − δ:</source>
        <translation>สำหรับชุดใหม่ ที่ขนาด m คงที่ ด้วยความน่าจะเป็นอย่างน้อย 1 − δ:</translation>
    </message>
    <message>
        <source>For a threshold, a fixed {enough} keeps that probability within δ, whatever n is.</source>
        <translation>ส่วนขีดแบ่ง เมื่อกำหนด {enough} โอกาสนั้นไม่เกิน δ ไม่ว่า n เป็นเท่าใด</translation>
    </message>
    <message>
        <source>For an m fixed in advance, the true error is within the bound with probability at least 1 − δ.</source>
        <translation>เมื่อกำหนด m ไว้ล่วงหน้า ค่าผิดพลาดจริงไม่เกินขอบเขต ด้วยความน่าจะเป็นอย่างน้อย 1 − δ</translation>
    </message>
    <message>
        <source>For every $D$, a finer argument gives $\mathrm{Pr}[\err(h)&gt;\varepsilon]\le\mathrm{Pr}[\mathrm{Bin}(m,\varepsilon)&lt;4]$. This sharp bound needs only 76 points.</source>
        <translation>สำหรับทุก $D$ การพิสูจน์ที่ละเอียดขึ้นให้ $\mathrm{Pr}[\err(h)&gt;\varepsilon]\le\mathrm{Pr}[\mathrm{Bin}(m,\varepsilon)&lt;4]$ ขอบเขตรัดกุมนี้ ต้องการเพียง 76 จุด</translation>
    </message>
    <message>
        <source>For every learner, in the mean over coins and draws: one sample can do better. Any guess at an unseen cell is wrong half the time. Memorising attains this bound.</source>
        <translation>สำหรับทุกตัวเรียนรู้ เฉลี่ยจากทั้งการโยนเหรียญ และการสุ่ม: บางชุดอาจทำได้ดีกว่า การทายช่องที่ยังไม่เห็น มีโอกาสผิดครึ่งหนึ่งเสมอ การท่องจำทำได้เท่าขอบเขตนี้พอดี</translation>
    </message>
    <message>
        <source>For so large an ε and δ, a mean error of up to ½ does not prove that the error is above ε with a probability above δ.</source>
        <translation>เมื่อ ε และ δ ใหญ่เพียงนี้ ค่าผิดพลาดเฉลี่ยที่ไม่เกิน ½ พิสูจน์ไม่ได้ว่า จะผิดพลาดเกิน ε ด้วยโอกาสเกิน δ</translation>
    </message>
    <message>
        <source>Four hits are enough</source>
        <translation>โดนสี่แถบก็พอ</translation>
    </message>
    <message>
        <source>Four points on a diagonal</source>
        <translation>สี่จุดบนเส้นทแยง</translation>
    </message>
    <message>
        <source>Four strips</source>
        <translation>สี่แถบ</translation>
    </message>
    <message>
        <source>From each free side, take the thinnest strip with that much mass. The strips depend on D, the target and ε, and never on the sample.</source>
        <translation>จากแต่ละด้านอิสระ เลือกแถบที่บางที่สุด ซึ่งมีมวลถึงค่านี้ แถบขึ้นกับ D เป้าหมาย และ ε โดยไม่ขึ้นกับชุดตัวอย่างเลย</translation>
    </message>
    <message>
        <source>From each side of $\target$, move inwards until the strip has mass $\varepsilon/4$. The strips overlap at the corners, so together they weigh at most $\varepsilon$.</source>
        <translation>จากแต่ละด้านของ $\target$ ขยับเข้าด้านใน จนแถบมีมวล $\varepsilon/4$ แถบซ้อนกันที่มุม มวลรวมจึงไม่เกิน $\varepsilon$</translation>
    </message>
    <message>
        <source>Full screen, with large type. F5 starts, and Esc leaves.</source>
        <translation>เต็มจอ ด้วยตัวอักษรใหญ่ กด F5 เพื่อเริ่ม และ Esc เพื่อออก</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>คำทาย</translation>
    </message>
    <message>
        <source>Guess the interval</source>
        <translation>ทายช่วง</translation>
    </message>
    <message>
        <source>Guess the rectangle</source>
        <translation>ทายสี่เหลี่ยม</translation>
    </message>
    <message>
        <source>Guess the rule</source>
        <translation>ทายกฎ</translation>
    </message>
    <message>
        <source>Halfway between the tightest and the widest fit; a side that nothing stops stays tight.</source>
        <translation>กึ่งกลางระหว่างกรอบแคบสุด กับกรอบกว้างสุด ด้านที่ไม่มีอะไรขวาง จะอยู่ที่เดิม</translation>
    </message>
    <message>
        <source>Hardly any</source>
        <translation>แทบไม่มีเลย</translation>
    </message>
    <message>
        <source>Have we shown that the class is PAC-learnable?</source>
        <translation>เราแสดงแล้วหรือยัง ว่า concept class นี้ เรียนรู้ได้แบบ PAC</translation>
    </message>
    <message>
        <source>Here $D$ sits on 100 single points, and the mass of a strip jumps from 0 to 6&#xa0;%. Take the thinnest strip with at least $\varepsilon/4$. It is hit no less often, and without its inner edge it weighs at most $\varepsilon/4$.</source>
        <translation>ในที่นี้ $D$ อยู่บนจุดเดี่ยว 100 จุด มวลของแถบจึงกระโดดจาก 0 เป็น 6&#xa0;% ให้เลือกแถบบางที่สุด ที่มีมวลอย่างน้อย $\varepsilon/4$ โอกาสโดนแถบนี้ไม่ลดลง และเมื่อไม่นับขอบใน มวลจะไม่เกิน $\varepsilon/4$</translation>
    </message>
    <message>
        <source>Here p = {p} and ε = {epsilon}.</source>
        <translation>ในที่นี้ p = {p} และ ε = {epsilon}</translation>
    </message>
    <message>
        <source>Here the error is {error}.</source>
        <translation>ในที่นี้ ค่าผิดพลาดคือ {error}</translation>
    </message>
    <message>
        <source>Here the whole experiment is repeated many times, with 30 fresh points each time. About 4.2&#xa0;% of the samples end above $\varepsilon$: just under the 5&#xa0;% that $\delta$ allows.</source>
        <translation>เราทำการทดลองทั้งหมดซ้ำหลายครั้ง แต่ละครั้งสุ่มใหม่ 30 จุด ราว 4.2&#xa0;% ของชุดตัวอย่าง ผิดพลาดเกิน $\varepsilon$ ซึ่งต่ำกว่า 5&#xa0;% ที่ $\delta$ ยอมให้ เพียงเล็กน้อย</translation>
    </message>
    <message>
        <source>Here {base} to the power {m} is {chance}.</source>
        <translation>ในที่นี้ {base} ยกกำลัง {m} ได้ {chance}</translation>
    </message>
    <message>
        <source>Hidden with the target.</source>
        <translation>ซ่อนไว้พร้อมกับเป้าหมาย</translation>
    </message>
    <message>
        <source>Hide target</source>
        <translation>ซ่อนเป้าหมาย</translation>
    </message>
    <message>
        <source>Hitting every strip is enough</source>
        <translation>โดนทุกแถบก็เพียงพอ</translation>
    </message>
    <message>
        <source>Holds for every consistent learner and every distribution, if the target is in the class and was fixed before the m points were drawn.</source>
        <translation>ใช้ได้กับทุกตัวเรียนรู้ที่สอดคล้อง และทุกการแจกแจง หากเป้าหมายอยู่ใน concept class และกำหนดไว้ก่อนสุ่ม m จุด</translation>
    </message>
    <message>
        <source>Holds for the tightest fit and every distribution, if the target is in the class and was fixed before the m points were drawn.</source>
        <translation>ใช้ได้กับกรอบแคบสุด และทุกการแจกแจง หากเป้าหมายอยู่ใน concept class และกำหนดไว้ก่อนสุ่ม m จุด</translation>
    </message>
    <message>
        <source>How large is its true error? Take a guess.</source>
        <translation>ค่าผิดพลาดจริงมากแค่ไหน ลองทายดู</translation>
    </message>
    <message>
        <source>How loose is the bound?</source>
        <translation>ขอบเขตหลวมแค่ไหน</translation>
    </message>
    <message>
        <source>How many really fail?</source>
        <translation>จริง ๆ แล้วล้มเหลวเท่าไร</translation>
    </message>
    <message>
        <source>The bound holds with probability at least {share}, for an m fixed in advance.</source>
        <translation>ขอบเขตเป็นจริง ด้วยโอกาสอย่างน้อย {share} เมื่อกำหนด m ไว้ล่วงหน้า</translation>
    </message>
    <message>
        <source>The bound is for a fixed m of drawn points; had all {all} been drawn, it would be {bound}.</source>
        <translation>ขอบเขตใช้กับจุดสุ่ม จำนวน m คงที่ หากสุ่มทั้ง {all} จุด จะได้ {bound}</translation>
    </message>
    <message>
        <source>The share of samples that may fail, once m is as large as a bound asks for.</source>
        <translation>สัดส่วนของชุดตัวอย่าง ที่ยอมให้ล้มเหลวได้ เมื่อ m มากเท่าที่ขอบเขตต้องการ</translation>
    </message>
    <message>
        <source>The training points come from the left half, the test points from the whole square. The target’s right half is never seen, so the error stays above 15&#xa0;% for every $m$. None of our bounds holds.</source>
        <translation>จุดฝึกมาจากครึ่งซ้าย ส่วนจุดทดสอบมาจากทั้งจัตุรัส ตัวเรียนรู้ไม่เคยเห็นครึ่งขวาของเป้าหมาย ค่าผิดพลาดจึงเกิน 15&#xa0;% ที่ทุกค่า $m$ ขอบเขตที่เรามี ใช้ไม่ได้เลย</translation>
    </message>
    <message>
        <source>Training and test points come from different distributions, so none of these bounds holds.</source>
        <translation>จุดฝึกกับจุดทดสอบ มาจากการแจกแจงต่างกัน ขอบเขตเหล่านี้จึงใช้ไม่ได้</translation>
    </message>
    <message>
        <source>exceeded: at a fixed m, δ allows it</source>
        <translation>เกิน: ที่ m คงที่ δ ยอมให้ได้</translation>
    </message>
    <message>
        <source>● {positive}    ○ {negative}    × {crossed}</source>
        <translation>● {positive}    ○ {negative}    × {crossed}</translation>
    </message>
    <message>
        <source>✓ This sample is within ε; for a fixed m ≥ {m}, at least {share} of samples are.</source>
        <translation>✓ ชุดนี้ผิดไม่เกิน ε; เมื่อกำหนด m ≥ {m} ชุดสุ่มอย่างน้อย {share} เป็นเช่นนี้</translation>
    </message>
    <message>
        <source>If the whole target weighed no more than ε, no sample could fail. So suppose that it weighs more.</source>
        <translation>ถ้าเป้าหมายทั้งหมด มีมวลไม่เกิน ε จะไม่มีชุดตัวอย่างใดล้มเหลว จึงสมมติว่ามีมวลมากกว่านั้น</translation>
    </message>
    <message>
        <source>In practice they differ far less than their bounds do. The errors of the tightest, the widest and the middle fit all fall as $m$ grows, and the middle one does best here.</source>
        <translation>ในทางปฏิบัติ ตัวเรียนรู้ต่างกัน น้อยกว่าขอบเขตของมันมาก ค่าผิดพลาดของกรอบแคบสุด กว้างสุด และกึ่งกลาง ล้วนลดลงเมื่อ $m$ เพิ่มขึ้น ในที่นี้กรอบกึ่งกลางทำได้ดีที่สุด</translation>
    </message>
    <message>
        <source>In this class, that learner takes at most {limit} points.</source>
        <translation>ใน concept class นี้ ตัวเรียนรู้นั้น รับได้ไม่เกิน {limit} จุด</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>ช่วง</translation>
    </message>
    <message>
        <source>Intervals</source>
        <translation>ช่วง</translation>
    </message>
    <message>
        <source>Intervals have VC dimension 2. Two points can be shattered, but no three: an interval that holds the outer two holds the middle one too.</source>
        <translation>ช่วงมีมิติ VC เท่ากับ 2 โดย shatter สองจุดได้ แต่สามจุดไม่ได้: ช่วงที่ครอบจุดนอกทั้งสอง ย่อมครอบจุดกลางด้วย</translation>
    </message>
    <message>
        <source>Intervals shatter two</source>
        <translation>ช่วง shatter สองจุดได้</translation>
    </message>
    <message>
        <source>Intervals stop at two</source>
        <translation>ช่วงได้แค่สองจุด</translation>
    </message>
    <message>
        <source>Is a still smaller target harder to learn?</source>
        <translation>เป้าหมายที่เล็กลงอีก เรียนรู้ยากขึ้นไหม</translation>
    </message>
    <message>
        <source>It is 5.3&#xa0;%. The error is the probability of the frame, and few points ever fall where $h$ is wrong. Where the learner sees little, it is also tested little.</source>
        <translation>คำตอบคือ 5.3&#xa0;% ค่าผิดพลาด คือความน่าจะเป็นของวงขอบ และแทบไม่มีจุดตกในที่ที่ $h$ ผิด ที่ใดตัวเรียนรู้เห็นน้อย ที่นั่นก็ถูกทดสอบน้อยด้วย</translation>
    </message>
    <message>
        <source>It is efficiently PAC-learnable if the learner’s time, and hence its sample, is polynomial in $1/\varepsilon$, $1/\delta$ and the size of a point and of the target. Thresholds pass: one scan of the sample finds the smallest positive point.</source>
        <translation>จะเรียกว่ามีประสิทธิภาพ ถ้าเวลาของตัวเรียนรู้ รวมถึงขนาดตัวอย่าง เป็นพหุนามของ $1/\varepsilon$, $1/\delta$ และขนาดของจุดกับเป้าหมาย ขีดแบ่งผ่านเกณฑ์นี้: ไล่ดูรอบเดียว ก็พบจุดบวกค่าน้อยที่สุด</translation>
    </message>
    <message>
        <source>It seems to work</source>
        <translation>ดูเหมือนจะได้ผล</translation>
    </message>
    <message>
        <source>Keep the link</source>
        <translation>คงลิงก์ไว้</translation>
    </message>
    <message>
        <source>Keys, anywhere</source>
        <translation>แป้นพิมพ์ ทุกที่</translation>
    </message>
    <message>
        <source>Keys, on the picture</source>
        <translation>แป้นพิมพ์ บนภาพ</translation>
    </message>
    <message>
        <source>Labellings realised: {realised} of {all}</source>
        <translation>ให้ label ได้: {realised} จาก {all} แบบ</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>label</translation>
    </message>
    <message>
        <source>Labels are not always right, so the strip proof fails; the VC bound holds instead.</source>
        <translation>label ไม่ได้ถูกเสมอไป บทพิสูจน์ด้วยแถบจึงใช้ไม่ได้ แต่ใช้ขอบเขต VC แทนได้</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>ภาษา</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>ตัวอักษรใหญ่ขึ้น</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>ภายหลัง</translation>
    </message>
    <message>
        <source>Learner: {name}</source>
        <translation>ตัวเรียนรู้: {name}</translation>
    </message>
    <message>
        <source>Learning curve</source>
        <translation>เส้นโค้งการเรียนรู้</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>ออก</translation>
    </message>
    <message>
        <source>Leave full screen, or stop</source>
        <translation>ออกจากเต็มจอ หรือหยุด</translation>
    </message>
    <message>
        <source>Left side</source>
        <translation>ด้านซ้าย</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>บทเรียน</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>บทเรียน</translation>
    </message>
    <message>
        <source>Let the class guess from the labelled points, then reveal the target</source>
        <translation>ให้ผู้เรียนทายจากจุดที่มี label แล้วจึงเฉลยเป้าหมาย</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>สัญญาอนุญาต</translation>
    </message>
    <message>
        <source>Logarithmic axes</source>
        <translation>แกนลอการิทึม</translation>
    </message>
    <message>
        <source>Many rectangles are consistent: they fit these 30 points without a mistake. They disagree in the shaded region.</source>
        <translation>มีสี่เหลี่ยมมากมายที่สอดคล้อง คือเข้ากับ 30 จุดนี้ โดยไม่ผิดเลย แต่ให้คำตอบต่างกัน ในบริเวณที่แรเงา</translation>
    </message>
    <message>
        <source>Many samples</source>
        <translation>หลายชุดตัวอย่าง</translation>
    </message>
    <message>
        <source>Mark a strip of probability $\varepsilon$ just right of $a$. One point in it is enough: then $a^\prime$ lies in the strip too, and $\err(h)\le\varepsilon$. The learner needs no knowledge of the strip; only the proof does.</source>
        <translation>กำหนดแถบที่มีความน่าจะเป็น $\varepsilon$ ถัดจาก $a$ ไปทางขวา มีจุดเดียวในแถบก็พอ: $a^\prime$ จะอยู่ในแถบด้วย และ $\err(h)\le\varepsilon$ ตัวเรียนรู้ไม่ต้องรู้จักแถบนี้ เราใช้แถบในบทพิสูจน์เท่านั้น</translation>
    </message>
    <message>
        <source>Mean error, lower bound</source>
        <translation>ค่าผิดพลาดเฉลี่ย อย่างน้อย</translation>
    </message>
    <message>
        <source>Memorising</source>
        <translation>การท่องจำ</translation>
    </message>
    <message>
        <source>Middle fit</source>
        <translation>กรอบกึ่งกลาง</translation>
    </message>
    <message>
        <source>Missing the strip</source>
        <translation>เมื่อพลาดแถบ</translation>
    </message>
    <message>
        <source>More data makes it worse</source>
        <translation>ข้อมูลยิ่งมาก ยิ่งแย่</translation>
    </message>
    <message>
        <source>More points, less error</source>
        <translation>จุดมากขึ้น ผิดน้อยลง</translation>
    </message>
    <message>
        <source>More samples</source>
        <translation>สุ่มเพิ่ม</translation>
    </message>
    <message>
        <source>Most likely none: the chance of failure is below 0.001&#xa0;%. Rigid quarters of $\varepsilon$, the union bound and $1-x\le e^{-x}$ each gave something away.</source>
        <translation>น่าจะไม่มีเลย: โอกาสล้มเหลวต่ำกว่า 0.001&#xa0;% ทั้งการแบ่ง $\varepsilon$ เป็นสี่ส่วนตายตัว union bound และ $1-x\le e^{-x}$ ต่างก็ทำให้ขอบเขตหลวมขึ้น</translation>
    </message>
    <message>
        <source>Mouse, on the picture</source>
        <translation>เมาส์ บนภาพ</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>เลื่อนลง</translation>
    </message>
    <message>
        <source>Move the crosshair; with Ctrl, in long steps</source>
        <translation>เลื่อนเป้าเล็ง กด Ctrl ด้วยเพื่อเลื่อนทีละมาก</translation>
    </message>
    <message>
        <source>Move the target, an edge, a corner or a placed point</source>
        <translation>ย้ายเป้าหมาย ขอบ มุม หรือจุดที่วางเอง</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>เลื่อนขึ้น</translation>
    </message>
    <message>
        <source>Needed: {needed}. Here: {masses}.</source>
        <translation>ต้องการ: {needed} ในที่นี้: {masses}</translation>
    </message>
    <message>
        <source>Never five</source>
        <translation>ห้าจุดไม่มีทางได้</translation>
    </message>
    <message>
        <source>New sample</source>
        <translation>สุ่มใหม่</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>ขั้นถัดไป</translation>
    </message>
    <message>
        <source>Next step of the proof</source>
        <translation>ขั้นถัดไปของบทพิสูจน์</translation>
    </message>
    <message>
        <source>Next step, while presenting</source>
        <translation>ขั้นถัดไป ขณะนำเสนอ</translation>
    </message>
    <message>
        <source>No box is consistent, so h is the tightest fit.</source>
        <translation>ไม่มีกรอบใดสอดคล้อง h จึงเป็นกรอบแคบสุด</translation>
    </message>
    <message>
        <source>No chart</source>
        <translation>ไม่แสดงกราฟ</translation>
    </message>
    <message>
        <source>No guarantee for this sample: a drawn point was removed.</source>
        <translation>ไม่รับประกันชุดนี้: มีจุดที่สุ่มได้ถูกลบออก</translation>
    </message>
    <message>
        <source>No guarantee for this sample: a label was turned over by hand.</source>
        <translation>ไม่รับประกันชุดนี้: มี label ถูกกลับด้วยมือ</translation>
    </message>
    <message>
        <source>No guarantee for this sample: it was picked for its error.</source>
        <translation>ไม่รับประกันชุดนี้: ถูกเลือกมาตามค่าผิดพลาด</translation>
    </message>
    <message>
        <source>No guarantee: here a placed point can mislead the learner.</source>
        <translation>ไม่รับประกัน: จุดที่วางเอง อาจทำให้ตัวเรียนรู้หลงทาง</translation>
    </message>
    <message>
        <source>No guarantee: placed points are not random.</source>
        <translation>ไม่รับประกัน: จุดที่วางเอง ไม่ใช่จุดสุ่ม</translation>
    </message>
    <message>
        <source>No points yet: click the picture, or draw a sample.</source>
        <translation>ยังไม่มีจุด: คลิกบนภาพ หรือสุ่มชุดตัวอย่าง</translation>
    </message>
    <message>
        <source>No positive point</source>
        <translation>ไม่มีจุดบวก</translation>
    </message>
    <message>
        <source>No sample can fail: the whole target weighs no more than ε.</source>
        <translation>ไม่มีชุดตัวอย่างใดล้มเหลวได้: เป้าหมายทั้งหมด มีมวลไม่เกิน ε</translation>
    </message>
    <message>
        <source>No sample size is enough</source>
        <translation>ขนาดตัวอย่างเท่าใดก็ไม่พอ</translation>
    </message>
    <message>
        <source>No, it is data</source>
        <translation>ไม่ใช่ เป็นข้อมูล</translation>
    </message>
    <message>
        <source>No. Even with 300 points, none falls exactly on $a$, as this close-up shows. So we ask only for $h$ to be approximately correct: $\err(h)\le\varepsilon$.</source>
        <translation>ไม่ได้ แม้มี 300 จุด ก็ไม่มีจุดใดตกบน $a$ พอดี ดังภาพขยายนี้ เราจึงขอเพียงให้ $h$ ถูกต้องโดยประมาณ: $\err(h)\le\varepsilon$</translation>
    </message>
    <message>
        <source>No. For $\varepsilon=0.1$ and $\delta=0.05$, 30 points suffice for a threshold, whatever $n$ is. Both classes are infinite. What differs is how much the seen labels say about the unseen ones.</source>
        <translation>ไม่ได้ เมื่อ $\varepsilon=0.1$ และ $\delta=0.05$ ขีดแบ่งใช้เพียง 30 จุด ไม่ว่า $n$ เป็นเท่าใด ทั้งสอง concept class มีขนาดอนันต์ สิ่งที่ต่างกันคือ label ที่เห็นแล้ว บอกถึง label ที่ยังไม่เห็น ได้มากเพียงใด</translation>
    </message>
    <message>
        <source>No. This sample misses the right strip, but comes so close on the left that its error is 8.9&#xa0;%, within $\varepsilon=0.1$. Hitting both strips is sufficient, not necessary.</source>
        <translation>ไม่เสมอไป ชุดนี้พลาดแถบขวา แต่ด้านซ้ายเข้าใกล้มาก จนค่าผิดพลาดเป็น 8.9&#xa0;% ซึ่งไม่เกิน $\varepsilon=0.1$ การโดนทั้งสองแถบ เป็นเงื่อนไขที่เพียงพอ แต่ไม่จำเป็น</translation>
    </message>
    <message>
        <source>No: $m(\varepsilon,\delta)$ is fixed first, and must then serve every $D$. Spread $D$ over 1,000 cells, and the same 200 points leave a mean error of 40.9&#xa0;%.</source>
        <translation>ยัง: ต้องกำหนด $m(\varepsilon,\delta)$ ก่อน แล้วค่านั้นต้องใช้ได้กับทุก $D$ เมื่อกระจาย $D$ ไปบน 1,000 ช่อง 200 จุดเท่าเดิม จะเหลือค่าผิดพลาดเฉลี่ย 40.9&#xa0;%</translation>
    </message>
    <message>
        <source>No: in a diamond each point has a side of the rectangle to itself, and all 16 labellings work. One shattered set proves that the VC dimension is at least 4.</source>
        <translation>ไม่: ในรูปข้าวหลามตัด แต่ละจุดมีด้านของสี่เหลี่ยม เป็นของตนเอง จึงทำได้ครบ 16 แบบ เซตที่ shatter ได้เซตเดียว ก็พิสูจน์ว่ามิติ VC ไม่น้อยกว่า 4</translation>
    </message>
    <message>
        <source>No: it levels off at 15&#xa0;%, the error of the best single interval. More data closes the gap to the best hypothesis in the class. Only a richer class can lower that floor.</source>
        <translation>ไม่ได้: ค่านี้หยุดอยู่ที่ 15&#xa0;% ซึ่งเป็นค่าผิดพลาดของช่วงเดียวที่ดีที่สุด ข้อมูลที่มากขึ้น พาเราเข้าใกล้ hypothesis ที่ดีที่สุด หากจะให้ต่ำกว่านั้น ต้องใช้ concept class ที่ใหญ่ขึ้น</translation>
    </message>
    <message>
        <source>No: only 3 of the 4 labellings work, as the left point cannot be $\poslabel$ while the right one is $\neglabel$. The VC dimension is the size of the largest shattered set. For thresholds it is 1.</source>
        <translation>ไม่ได้: ทำได้เพียง 3 จาก 4 แบบ เพราะจุดซ้ายเป็น $\poslabel$ ขณะที่จุดขวาเป็น $\neglabel$ ไม่ได้ มิติ VC คือขนาดของเซตใหญ่ที่สุด ที่ shatter ได้ สำหรับขีดแบ่งคือ 1</translation>
    </message>
    <message>
        <source>No: this one has mass 8&#xa0;%, less than $\varepsilon$. Even the empty hypothesis is approximately correct. No sample can fail, so there is no need for strips.</source>
        <translation>ไม่: เป้าหมายนี้มีมวล 8&#xa0;% น้อยกว่า $\varepsilon$ แม้แต่ hypothesis ว่าง ก็ถูกต้องโดยประมาณ ไม่มีชุดตัวอย่างใดล้มเหลวได้ จึงไม่ต้องใช้แถบ</translation>
    </message>
    <message>
        <source>Noise rate η</source>
        <translation>อัตราสัญญาณรบกวน η</translation>
    </message>
    <message>
        <source>Noise: {name}</source>
        <translation>สัญญาณรบกวน: {name}</translation>
    </message>
    <message>
        <source>None of these bounds covers this case.</source>
        <translation>ขอบเขตเหล่านี้ ไม่ครอบคลุมกรณีนี้</translation>
    </message>
    <message>
        <source>None of {n} samples failed. Lower m or ε to see one.</source>
        <translation>ทั้ง {n} ชุด ไม่มีชุดใดล้มเหลว ลด m หรือ ε เพื่อดูกรณีที่ล้มเหลว</translation>
    </message>
    <message>
        <source>Not everything is learnable</source>
        <translation>ไม่ใช่ทุกอย่างที่เรียนรู้ได้</translation>
    </message>
    <message>
        <source>Not for this learner. On a cross, no point can hold two sides of $h$, and the sharp bound is exact. With 76 points, 4.7&#xa0;% of samples fail; with 75 it is 5.04&#xa0;%, which is more than $\delta$.</source>
        <translation>ไม่ได้สำหรับตัวเรียนรู้นี้ บนรูปกากบาท ไม่มีจุดใดค้ำ $h$ ได้สองด้าน ขอบเขตรัดกุมจึงแม่นตรง เมื่อมี 76 จุด ชุดตัวอย่างล้มเหลว 4.7&#xa0;% แต่เมื่อมี 75 จุด ล้มเหลว 5.04&#xa0;% ซึ่งเกิน $\delta$</translation>
    </message>
    <message>
        <source>Not that either. These 30 points were drawn fairly, and still the error is 15.4&#xa0;%. Bad luck is possible at every $m$. So we ask only that it be rare: $\mathrm{Pr}[\err(h)&gt;\varepsilon]\le\delta$.</source>
        <translation>ก็ไม่ได้เช่นกัน 30 จุดนี้สุ่มมาอย่างยุติธรรม แต่ค่าผิดพลาดยังสูงถึง 15.4&#xa0;% โชคร้ายเกิดได้ที่ทุกค่า $m$ เราจึงขอเพียงให้เกิดไม่บ่อย: $\mathrm{Pr}[\err(h)&gt;\varepsilon]\le\delta$</translation>
    </message>
    <message>
        <source>Notation</source>
        <translation>สัญกรณ์</translation>
    </message>
    <message>
        <source>Nothing to prove</source>
        <translation>ไม่มีอะไรต้องพิสูจน์</translation>
    </message>
    <message>
        <source>Nothing: an unseen label is a fresh coin flip, and any guess is wrong half the time. So no learner does better than memorising. A threshold on the same cells is different: one point settles many.</source>
        <translation>ไม่บอกอะไรเลย: label ที่ยังไม่เห็น คือการโยนเหรียญครั้งใหม่ ทายอย่างไรก็ผิดครึ่งหนึ่ง จึงไม่มีตัวเรียนรู้ใดดีกว่าการท่องจำ ขีดแบ่งบนช่องเดียวกันนั้นต่างไป: จุดเดียวตัดสินได้หลายช่อง</translation>
    </message>
    <message>
        <source>Now any label flips with probability $\eta=0.1$, negative ones too. The learner still takes the tightest fit.</source>
        <translation>คราวนี้ทุก label รวมถึง label ลบ ถูกกลับด้วยความน่าจะเป็น $\eta=0.1$ ตัวเรียนรู้ยังใช้กรอบแคบสุด</translation>
    </message>
    <message>
        <source>Now each positive label turns into $\neglabel$ with probability $\eta=0.2$. The hypothesis stays inside $\target$, but only unflipped points can hit a strip. So $\varepsilon$ becomes $\varepsilon(1-\eta)$, and 176 points become 220.</source>
        <translation>คราวนี้ label บวกแต่ละตัว กลายเป็น $\neglabel$ ด้วยความน่าจะเป็น $\eta=0.2$ โดย hypothesis ยังอยู่ใน $\target$ แต่เฉพาะจุดที่ไม่ถูกกลับ จึงนับว่าโดนแถบ $\varepsilon$ จึงกลายเป็น $\varepsilon(1-\eta)$ และ 176 จุด กลายเป็น 220</translation>
    </message>
    <message>
        <source>Now the hidden target is an interval: the label is $\poslabel$ if $a\le x\le b$, otherwise $\neglabel$. Here are 12 points.</source>
        <translation>คราวนี้เป้าหมายที่ซ่อนอยู่ เป็นช่วง: label เป็น $\poslabel$ เมื่อ $a\le x\le b$ มิฉะนั้นเป็น $\neglabel$ นี่คือ 12 จุดที่สุ่มได้</translation>
    </message>
    <message>
        <source>Now versicolor is labelled $\poslabel$. The tightest fit makes no mistake on these 20 draws, although no rectangle fits the whole table.</source>
        <translation>คราวนี้ versicolor มี label เป็น $\poslabel$ กรอบแคบสุดไม่ผิดเลย ในการสุ่ม 20 ครั้งนี้ แม้จะไม่มีสี่เหลี่ยมใด เข้ากับทั้งตาราง</translation>
    </message>
    <message>
        <source>Nowhere. Label a leftmost, a rightmost, a lowest and a highest point $\poslabel$. Their box holds all five, so the point left over cannot be $\neglabel$. Here 21 of the 32 labellings work. The VC dimension is 4.</source>
        <translation>ไม่มีเลย ให้จุดซ้ายสุด ขวาสุด ล่างสุด และบนสุด เป็น $\poslabel$ กรอบของจุดเหล่านี้ ครอบทั้งห้าจุด จุดที่เหลือจึงเป็น $\neglabel$ ไม่ได้ ในที่นี้ทำได้ 21 จาก 32 แบบ มิติ VC คือ 4</translation>
    </message>
    <message>
        <source>Of 10,000 such samples, 500 are allowed to fail. How many will?</source>
        <translation>จากชุดแบบนี้ 10,000 ชุด ยอมให้ล้มเหลวได้ 500 ชุด จะล้มเหลวจริงกี่ชุด</translation>
    </message>
    <message>
        <source>One cell in {k} is shown.</source>
        <translation>แสดงหนึ่งช่อง จากทุก {k} ช่อง</translation>
    </message>
    <message>
        <source>One false positive is enough to stretch $h$, and a large sample has them everywhere. $h$ grows to the whole square, and its error tends to 70&#xa0;%: all that lies outside the target.</source>
        <translation>จุดบวกปลอมจุดเดียว ก็ยืด $h$ ออกได้ และชุดตัวอย่างใหญ่ มีจุดแบบนี้อยู่ทั่ว $h$ จึงขยายจนเต็มจัตุรัส และค่าผิดพลาดเข้าใกล้ 70&#xa0;% คือทุกส่วนนอกเป้าหมาย</translation>
    </message>
    <message>
        <source>One good set is enough</source>
        <translation>เซตที่ดีเซตเดียวก็พอ</translation>
    </message>
    <message>
        <source>One point</source>
        <translation>หนึ่งจุด</translation>
    </message>
    <message>
        <source>One strip</source>
        <translation>แถบเดียว</translation>
    </message>
    <message>
        <source>One strip of mass $\varepsilon$ did for a threshold. What do we need now?</source>
        <translation>สำหรับขีดแบ่ง แถบมวล $\varepsilon$ แถบเดียวก็พอ คราวนี้ต้องใช้อะไร</translation>
    </message>
    <message>
        <source>One-sided noise</source>
        <translation>สัญญาณรบกวนด้านเดียว</translation>
    </message>
    <message>
        <source>Only 39.2&#xa0;% do. The proof gives ground twice: it counts a sample that misses both strips two times, and it counts harmless misses as failures. A bound has to be safe, not exact.</source>
        <translation>เพียง 39.2&#xa0;% บทพิสูจน์เผื่อไว้สองที่: นับชุดที่พลาดทั้งสองแถบซ้ำสองครั้ง และนับการพลาดที่ไม่เสียหาย ว่าล้มเหลวด้วย ขอบเขตต้องปลอดภัย แต่ไม่ต้องแม่นตรง</translation>
    </message>
    <message>
        <source>Only a heavy target can fail</source>
        <translation>ล้มเหลวได้เมื่อเป้าหมายมีมวลมาก</translation>
    </message>
    <message>
        <source>Only unflipped points can hit a strip, so the bounds have ε(1 − η) for ε.</source>
        <translation>เฉพาะจุดที่ label ไม่ถูกกลับ จึงนับว่าโดนแถบ ขอบเขตจึงใช้ ε(1&#xa0;−&#xa0;η) แทน ε</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>เปิด</translation>
    </message>
    <message>
        <source>Open a table</source>
        <translation>เปิดตาราง</translation>
    </message>
    <message>
        <source>Open a table…</source>
        <translation>เปิดตาราง…</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>กำลังเปิด…</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>เขียนทับ</translation>
    </message>
    <message>
        <source>PAC bound</source>
        <translation>ขอบเขต PAC</translation>
    </message>
    <message>
        <source>PAC-learnable</source>
        <translation>เรียนรู้ได้แบบ PAC</translation>
    </message>
    <message>
        <source>Paint a distribution</source>
        <translation>ระบายการแจกแจง</translation>
    </message>
    <message>
        <source>Paste a table</source>
        <translation>วางตาราง</translation>
    </message>
    <message>
        <source>Picture of the target, the sample and the hypothesis</source>
        <translation>ภาพของเป้าหมาย ชุดตัวอย่าง และ hypothesis</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>เล่น</translation>
    </message>
    <message>
        <source>Play as a GIF…</source>
        <translation>การเล่นเป็น GIF…</translation>
    </message>
    <message>
        <source>Play: draw points one by one</source>
        <translation>เล่น: สุ่มทีละจุด</translation>
    </message>
    <message>
        <source>Points: {all}, of which positive: {positive}.</source>
        <translation>จำนวนจุด: {all} เป็นบวก: {positive}</translation>
    </message>
    <message>
        <source>Positive value</source>
        <translation>ค่าที่เป็นบวก</translation>
    </message>
    <message>
        <source>Positive: {column} is {value}</source>
        <translation>เป็นบวก: {column} คือ {value}</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>นำเสนอ</translation>
    </message>
    <message>
        <source>Present on</source>
        <translation>นำเสนอบน</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>ขั้นก่อนหน้า</translation>
    </message>
    <message>
        <source>Previous step of the proof</source>
        <translation>ขั้นก่อนหน้าของบทพิสูจน์</translation>
    </message>
    <message>
        <source>Previous step, while presenting</source>
        <translation>ขั้นก่อนหน้า ขณะนำเสนอ</translation>
    </message>
    <message>
        <source>Probably</source>
        <translation>น่าจะถูก</translation>
    </message>
    <message>
        <source>Probably, approximately</source>
        <translation>น่าจะถูก โดยประมาณ</translation>
    </message>
    <message>
        <source>Proof</source>
        <translation>บทพิสูจน์</translation>
    </message>
    <message>
        <source>Proof strips</source>
        <translation>แถบพิสูจน์</translation>
    </message>
    <message>
        <source>Put LaTeX between $ signs. A caption has at most {limit} characters.</source>
        <translation>ใส่ LaTeX ระหว่างเครื่องหมาย $ คำบรรยายยาวได้ไม่เกิน {limit} อักขระ</translation>
    </message>
    <message>
        <source>Put it to the test</source>
        <translation>ทดลองดูจริง</translation>
    </message>
    <message>
        <source>Put the scene in this step</source>
        <translation>ใช้ฉากนี้ในขั้นนี้</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>คำถาม</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>ออกจากโปรแกรม</translation>
    </message>
    <message>
        <source>Raise n to {n}, and at {m} every learner has a target on which its error is above ε with a probability above δ.</source>
        <translation>เพิ่ม n เป็น {n} แล้วที่ {m} ทุกตัวเรียนรู้ จะมีเป้าหมายที่ทำให้ ผิดพลาดเกิน ε ด้วยโอกาสเกิน δ</translation>
    </message>
    <message>
        <source>Random target</source>
        <translation>สุ่มเป้าหมาย</translation>
    </message>
    <message>
        <source>Real data: irises</source>
        <translation>ข้อมูลจริง: ดอกไอริส</translation>
    </message>
    <message>
        <source>Realisability</source>
        <translation>ปัญหาที่ realisable</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>สี่เหลี่ยม</translation>
    </message>
    <message>
        <source>Rectangles</source>
        <translation>สี่เหลี่ยม</translation>
    </message>
    <message>
        <source>Rectangles give these four points only 11 of their 16 labellings.</source>
        <translation>สี่เหลี่ยมให้ label แก่สี่จุดนี้ ได้เพียง 11 จาก 16 แบบ</translation>
    </message>
    <message>
        <source>Rectangles have VC dimension 4. A diamond can be shattered, but no five points: a rectangle that holds a leftmost, a rightmost, a lowest and a highest one holds all five.</source>
        <translation>สี่เหลี่ยมมีมิติ VC เท่ากับ 4 โดย shatter รูปข้าวหลามตัดได้ แต่ห้าจุดไม่ได้: สี่เหลี่ยมที่ครอบจุดซ้ายสุด ขวาสุด ล่างสุด และบนสุด ย่อมครอบทั้งห้าจุด</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>ทำซ้ำ</translation>
    </message>
    <message>
        <source>Remove a point</source>
        <translation>ลบจุด</translation>
    </message>
    <message>
        <source>Remove every point</source>
        <translation>ลบทุกจุด</translation>
    </message>
    <message>
        <source>Remove the guess</source>
        <translation>ลบคำทาย</translation>
    </message>
    <message>
        <source>Reset everything</source>
        <translation>เริ่มใหม่ทั้งหมด</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>กู้คืน</translation>
    </message>
    <message>
        <source>Restore this step</source>
        <translation>คืนค่าขั้นนี้</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>เฉลย</translation>
    </message>
    <message>
        <source>Right side</source>
        <translation>ด้านขวา</translation>
    </message>
    <message>
        <source>Right-click or Alt-click</source>
        <translation>คลิกขวา หรือ Alt-คลิก</translation>
    </message>
    <message>
        <source>Rows left out for a missing value: {n}.</source>
        <translation>แถวที่ข้ามไป เพราะข้อมูลขาด: {n}</translation>
    </message>
    <message>
        <source>Run samples slowly</source>
        <translation>สุ่มทีละชุดช้า ๆ</translation>
    </message>
    <message>
        <source>Run {n} samples</source>
        <translation>สุ่ม {n} ชุด</translation>
    </message>
    <message>
        <source>Sa&amp;mple</source>
        <translation>ชุดตัวอย่าง(&amp;M)</translation>
    </message>
    <message>
        <source>Sample size m</source>
        <translation>ขนาดตัวอย่าง m</translation>
    </message>
    <message>
        <source>Samples: {done} of {total}</source>
        <translation>ชุดตัวอย่าง: {done} จาก {total}</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>บันทึก</translation>
    </message>
    <message>
        <source>Save the lesson</source>
        <translation>บันทึกบทเรียน</translation>
    </message>
    <message>
        <source>Save the lesson as…</source>
        <translation>บันทึกบทเรียนเป็น…</translation>
    </message>
    <message>
        <source>Save the scene</source>
        <translation>บันทึกฉาก</translation>
    </message>
    <message>
        <source>Save the scene as…</source>
        <translation>บันทึกฉากเป็น…</translation>
    </message>
    <message>
        <source>Save under another name…</source>
        <translation>บันทึกเป็นชื่ออื่น…</translation>
    </message>
    <message>
        <source>Saved {name}</source>
        <translation>บันทึก {name} แล้ว</translation>
    </message>
    <message>
        <source>Saved {name}. It opens only together with {names}.</source>
        <translation>บันทึก {name} แล้ว ไฟล์นี้เปิดได้ เมื่อมี {names} อยู่ด้วยเท่านั้น</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>กำลังบันทึก…</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>ฉาก</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>ซีด</translation>
    </message>
    <message>
        <source>Set $2e^{-\varepsilon m/2}\le\delta$ and solve: $m\ge(2/\varepsilon)\ln(2/\delta)$. For $\varepsilon=0.1$ and $\delta=0.05$ that is 74 points, where a threshold needed 30.</source>
        <translation>ให้ $2e^{-\varepsilon m/2}\le\delta$ แล้วแก้อสมการ: $m\ge(2/\varepsilon)\ln(2/\delta)$ เมื่อ $\varepsilon=0.1$ และ $\delta=0.05$ จะได้ 74 จุด ขณะที่ขีดแบ่งใช้ 30 จุด</translation>
    </message>
    <message>
        <source>Setosa is realisable</source>
        <translation>setosa เป็นปัญหาที่ realisable</translation>
    </message>
    <message>
        <source>Shade what is undecided</source>
        <translation>แรเงาส่วนที่ยังตัดสินไม่ได้</translation>
    </message>
    <message>
        <source>Share the error between the ends: one strip of mass $\varepsilon/2$ inside each. If both hold a point, each gap lies within its strip, and $\err(h)\le\varepsilon/2+\varepsilon/2=\varepsilon$.</source>
        <translation>แบ่งค่าผิดพลาดให้ปลายทั้งสอง: ด้านในของแต่ละปลาย มีแถบมวล $\varepsilon/2$ ถ้าทั้งสองแถบมีจุด ช่องว่างแต่ละช่อง จะอยู่ในแถบของตน และ $\err(h)\le\varepsilon/2+\varepsilon/2=\varepsilon$</translation>
    </message>
    <message>
        <source>Shattered: so the VC dimension is at least {n}.</source>
        <translation>shatter ได้: มิติ VC จึงไม่น้อยกว่า {n}</translation>
    </message>
    <message>
        <source>Shattering</source>
        <translation>การ shatter</translation>
    </message>
    <message>
        <source>Shattering and VC dimension</source>
        <translation>การ shatter และมิติ VC</translation>
    </message>
    <message>
        <source>Shift and Enter</source>
        <translation>Shift และ Enter</translation>
    </message>
    <message>
        <source>Shift and arrows</source>
        <translation>Shift และปุ่มลูกศร</translation>
    </message>
    <message>
        <source>Shift-click</source>
        <translation>Shift-คลิก</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>ปุ่มลัด</translation>
    </message>
    <message>
        <source>Show a failure</source>
        <translation>ดูชุดที่ล้มเหลว</translation>
    </message>
    <message>
        <source>Slowly</source>
        <translation>ช้า ๆ</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>ตัวอักษรเล็กลง</translation>
    </message>
    <message>
        <source>So far the target was itself in the learner’s class: the problem was realisable. Here it has two pieces and the learner has one interval. Even the best interval errs on 15&#xa0;%, and no amount of data helps.</source>
        <translation>ที่ผ่านมา เป้าหมายอยู่ใน concept class ของตัวเรียนรู้ เรียกว่าปัญหานั้น realisable คราวนี้เป้าหมายมีสองส่วน แต่ตัวเรียนรู้มีช่วงเดียว ช่วงที่ดีที่สุดก็ยังผิด 15&#xa0;% ข้อมูลมากเท่าใดก็ไม่ช่วย</translation>
    </message>
    <message>
        <source>Solve for $\varepsilon$ instead: with probability at least $1-\delta$ we have $\err(h)\le(4/m)\ln(4/\delta)$. With 1,760 points that is 1.0&#xa0;%, a tenth as much. On logarithmic axes the bound is a straight line.</source>
        <translation>แก้หา $\varepsilon$ แทน: ด้วยความน่าจะเป็นอย่างน้อย $1-\delta$ จะได้ $\err(h)\le(4/m)\ln(4/\delta)$ เมื่อมี 1,760 จุด คือ 1.0&#xa0;% หรือหนึ่งในสิบของเดิม บนแกนลอการิทึม ขอบเขตนี้เป็นเส้นตรง</translation>
    </message>
    <message>
        <source>Solve for m</source>
        <translation>แก้หา m</translation>
    </message>
    <message>
        <source>Something went wrong, and your scene is kept. The details are in {log}</source>
        <translation>เกิดข้อผิดพลาด แต่ฉากของคุณยังอยู่ ดูรายละเอียดได้ใน {log}</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>ที่มา</translation>
    </message>
    <message>
        <source>Start a new round with a hidden target</source>
        <translation>เริ่มรอบใหม่ โดยซ่อนเป้าหมาย</translation>
    </message>
    <message>
        <source>Step title</source>
        <translation>ชื่อขั้น</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>ขั้น</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>หยุด</translation>
    </message>
    <message>
        <source>Strips hit: {hits} of {k}. The error is {error}.</source>
        <translation>โดน {hits} จาก {k} แถบ ค่าผิดพลาดคือ {error}</translation>
    </message>
    <message>
        <source>Structure makes learning possible</source>
        <translation>โครงสร้างทำให้เรียนรู้ได้</translation>
    </message>
    <message>
        <source>Suppose we have ten times the points. What error can we promise?</source>
        <translation>ถ้ามีจุดเป็นสิบเท่า เรารับประกันค่าผิดพลาดได้เท่าไร</translation>
    </message>
    <message>
        <source>Symmetric noise</source>
        <translation>สัญญาณรบกวนแบบสมมาตร</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>ตาราง</translation>
    </message>
    <message>
        <source>Take all functions from $\mathbb{N}$ to $\{\neglabel,\poslabel\}$. Let $D$ be uniform on $n=50$ cells, and let coin flips choose their labels.</source>
        <translation>พิจารณาทุกฟังก์ชันจาก $\mathbb{N}$ ไปยัง $\{\neglabel,\poslabel\}$ ให้ $D$ เป็นการแจกแจงเอกรูปบน $n=50$ ช่อง และกำหนด label ของแต่ละช่อง ด้วยการโยนเหรียญ</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>เป้าหมาย</translation>
    </message>
    <message>
        <source>Teach PAC learning: drag a target, draw samples, read the error beside the bound.</source>
        <translation>สอนการเรียนรู้แบบ PAC: ลากเป้าหมาย สุ่มตัวอย่าง แล้วอ่านค่าผิดพลาด เทียบกับขอบเขต</translation>
    </message>
    <message>
        <source>Test distribution: {name}</source>
        <translation>การแจกแจงทดสอบ: {name}</translation>
    </message>
    <message>
        <source>Tested somewhere else</source>
        <translation>ทดสอบที่อื่น</translation>
    </message>
    <message>
        <source>That would allow 4.2&#xa0;% of failures at $m=30$, but 56&#xa0;% of samples fail. The frame is made from the sample, so it is always empty. The argument needs regions that are fixed before the draw.</source>
        <translation>ถ้าเช่นนั้น ที่ $m=30$ จะล้มเหลวได้เพียง 4.2&#xa0;% แต่จริง ๆ ล้มเหลวถึง 56&#xa0;% วงขอบสร้างจากชุดตัวอย่าง จึงว่างอยู่เสมอ การให้เหตุผลแบบนี้ ต้องใช้บริเวณที่กำหนดไว้ก่อนสุ่ม</translation>
    </message>
    <message>
        <source>The German and Thai texts are model-translated.</source>
        <translation>ข้อความภาษาเยอรมัน และภาษาไทย แปลโดยโมเดล</translation>
    </message>
    <message>
        <source>The best in the class</source>
        <translation>ดีที่สุดใน concept class</translation>
    </message>
    <message>
        <source>The best rectangle</source>
        <translation>สี่เหลี่ยมที่ดีที่สุด</translation>
    </message>
    <message>
        <source>The bound is true, but says nothing yet.</source>
        <translation>ขอบเขตเป็นจริง แต่ยังไม่บอกอะไร</translation>
    </message>
    <message>
        <source>The chart…</source>
        <translation>กราฟ…</translation>
    </message>
    <message>
        <source>The cross</source>
        <translation>รูปกากบาท</translation>
    </message>
    <message>
        <source>The cure: stop trusting every label, and take the rectangle with the fewest mistakes. On the same points the training error is near $\eta$, and the true error is below 2&#xa0;%.</source>
        <translation>ทางแก้: เลิกเชื่อทุก label แล้วเลือกสี่เหลี่ยมที่ผิดน้อยที่สุด บนจุดชุดเดิม ค่าผิดพลาดชุดฝึกใกล้ $\eta$ และค่าผิดพลาดจริงต่ำกว่า 2&#xa0;%</translation>
    </message>
    <message>
        <source>The distribution changed after the draw: a fair test needs a new sample.</source>
        <translation>การแจกแจงเปลี่ยนหลังสุ่ม: ต้องสุ่มใหม่จึงจะยุติธรรม</translation>
    </message>
    <message>
        <source>The distribution moves last</source>
        <translation>การแจกแจงได้เลือกทีหลัง</translation>
    </message>
    <message>
        <source>The distribution that you made is not saved.</source>
        <translation>การแจกแจงที่คุณสร้าง ยังไม่ได้บันทึก</translation>
    </message>
    <message>
        <source>The error bound</source>
        <translation>ขอบเขตของค่าผิดพลาด</translation>
    </message>
    <message>
        <source>The error is a length</source>
        <translation>ค่าผิดพลาดคือความยาว</translation>
    </message>
    <message>
        <source>The errors of many samples as CSV…</source>
        <translation>ค่าผิดพลาดของหลายชุดเป็น CSV…</translation>
    </message>
    <message>
        <source>The errors, ε and the bound on one scale</source>
        <translation>ค่าผิดพลาด ε และขอบเขต บนสเกลเดียวกัน</translation>
    </message>
    <message>
        <source>The fewest mistakes</source>
        <translation>ผิดให้น้อยที่สุด</translation>
    </message>
    <message>
        <source>The labels are clean again, but the target has two pieces. The tightest interval spans both, and so errs on the whole gap between them: 35&#xa0;%.</source>
        <translation>label กลับมาถูกต้องแล้ว แต่เป้าหมายมีสองส่วน ช่วงที่แคบที่สุดครอบทั้งสองส่วน จึงผิดตลอดช่องว่างตรงกลาง: 35&#xa0;%</translation>
    </message>
    <message>
        <source>The learner exceeds the {bound}.</source>
        <translation>ตัวเรียนรู้ผิดพลาดเกิน {bound}</translation>
    </message>
    <message>
        <source>The learner repeats each label that it has seen, and says negative elsewhere.</source>
        <translation>ตัวเรียนรู้ตอบตาม label ที่เคยเห็น และตอบลบในช่องอื่น</translation>
    </message>
    <message>
        <source>The learner says positive from the first positive cell that it has seen.</source>
        <translation>ตัวเรียนรู้ตอบบวก ตั้งแต่ช่องบวกช่องแรกที่เห็น</translation>
    </message>
    <message>
        <source>The learner spans the positive points and no more. So $h$ lies inside $\target$, and errs on two gaps, one at each end.</source>
        <translation>ตัวเรียนรู้ครอบจุดบวกไว้พอดี ไม่เกินไปกว่านั้น $h$ จึงอยู่ภายใน $\target$ และผิดในช่องว่างสองช่อง ปลายละหนึ่งช่อง</translation>
    </message>
    <message>
        <source>The learner with the fewest mistakes gives up a few versicolor to keep the virginica out. It gets 3 of the 150 flowers wrong, or 2&#xa0;%, and no rectangle does better.</source>
        <translation>ตัวเรียนรู้แบบผิดน้อยที่สุด ยอมเสีย versicolor บางดอก เพื่อกัน virginica ออกไป จึงผิด 3 จาก 150 ดอก หรือ 2&#xa0;% และไม่มีสี่เหลี่ยมใดดีกว่านี้</translation>
    </message>
    <message>
        <source>The learners compared</source>
        <translation>เปรียบเทียบตัวเรียนรู้</translation>
    </message>
    <message>
        <source>The lesson as a handout…</source>
        <translation>บทเรียนเป็นเอกสารแจก…</translation>
    </message>
    <message>
        <source>The lesson has unsaved changes.</source>
        <translation>บทเรียนมีการแก้ไข ที่ยังไม่ได้บันทึก</translation>
    </message>
    <message>
        <source>A cell stays unseen with probability $(1-1/n)^m$, so the mean error is at least $(1-1/n)^m/2$. For 50 cells and 30 points that is 27.3&#xa0;%.</source>
        <translation>แต่ละช่องจะไม่ถูกเห็น ด้วยความน่าจะเป็น $(1-1/n)^m$ ค่าผิดพลาดเฉลี่ย จึงไม่ต่ำกว่า $(1-1/n)^m/2$ เมื่อมี 50 ช่อง และ 30 จุด จะได้ 27.3&#xa0;%</translation>
    </message>
    <message>
        <source>A class in the plane needs a table with two columns.</source>
        <translation>คลาสบนระนาบต้องใช้ตาราง ที่มีสองคอลัมน์</translation>
    </message>
    <message>
        <source>A decimal number, about {n}</source>
        <translation>ทศนิยม ประมาณ {n}</translation>
    </message>
    <message>
        <source>A hypothesis in the class fits every row&apos;s label exactly.</source>
        <translation>มีสมมติฐานใน concept class ที่ตรงกับ label ของทุกแถว</translation>
    </message>
    <message>
        <source>A line needs two different points.</source>
        <translation>เส้นตรงต้องมีสองจุดที่ต่างกัน</translation>
    </message>
    <message>
        <source>A line that gets as few training labels wrong as any line can.</source>
        <translation>เส้นตรงที่ให้ label ฝึกผิดน้อยที่สุด เท่าที่เส้นตรงใดจะทำได้</translation>
    </message>
    <message>
        <source>A polygon needs three corners.</source>
        <translation>รูปหลายเหลี่ยมต้องมีสามมุม</translation>
    </message>
    <message>
        <source>At a fixed m = {m}: {union} and {textbook}. From m = {needed} on, both are at most δ.</source>
        <translation>เมื่อกำหนด m = {m}: {union} และ {textbook} ตั้งแต่ m = {needed} ขึ้นไป ทั้งสองค่าไม่เกิน δ</translation>
    </message>
    <message>
        <source>At {m} every learner has a target on which its error is above ε with a probability above δ, and a larger n does the same to any m.</source>
        <translation>ที่ {m} ทุกตัวเรียนรู้ มีเป้าหมายที่ทำให้ ผิดพลาดเกิน ε ด้วยโอกาสเกิน δ และ n ที่ใหญ่ขึ้น ทำเช่นนี้ได้กับทุก m</translation>
    </message>
    <message>
        <source>Convex hull</source>
        <translation>เปลือกนูน</translation>
    </message>
    <message>
        <source>Convex set</source>
        <translation>เซตนูน</translation>
    </message>
    <message>
        <source>Convex sets have infinite VC dimension. Points on a circle are shattered, however many: the hull of some of them holds none of the others.</source>
        <translation>เซตนูนมีมิติ VC เป็นอนันต์ จุดบนวงกลมถูก shatter ได้ ไม่ว่าจะมีกี่จุด: เปลือกนูนของบางจุด ไม่ครอบจุดที่เหลือเลย</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>จุดทศนิยม</translation>
    </message>
    <message>
        <source>Does row {row}, “{text}”, name the columns?</source>
        <translation>แถว {row} “{text}” เป็นชื่อคอลัมน์หรือไม่</translation>
    </message>
    <message>
        <source>Drag the line or a handle. Click the arrow to swap the sides.</source>
        <translation>ลากเส้นหรือจุดจับ คลิกลูกศรเพื่อสลับด้าน</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>รหัสอักขระ</translation>
    </message>
    <message>
        <source>First row</source>
        <translation>แถวแรก</translation>
    </message>
    <message>
        <source>For this ε and δ, {own} points suffice for this learner, and {any} for any consistent one.</source>
        <translation>สำหรับ ε และ δ นี้ ตัวเรียนรู้นี้ใช้ {own} จุดก็พอ ส่วนตัวเรียนรู้ที่สอดคล้องใด ๆ ใช้ {any} จุด</translation>
    </message>
    <message>
        <source>Goes through the points again and again, and adds label·(1, x, y) to w for each that it gets wrong.</source>
        <translation>ไล่ดูจุดซ้ำไปเรื่อย ๆ และบวก label·(1, x, y) เข้ากับ w ทุกครั้งที่ทายผิด</translation>
    </message>
    <message>
        <source>Half-plane</source>
        <translation>ครึ่งระนาบ</translation>
    </message>
    <message>
        <source>Half-planes have VC dimension 3. A triangle can be shattered, but no four points: one lies in the hull of the others, or two segments between them cross (Radon).</source>
        <translation>ครึ่งระนาบมีมิติ VC เท่ากับ 3 โดย shatter สามเหลี่ยมได้ แต่สี่จุดไม่ได้: จุดหนึ่งอยู่ในเปลือกนูนของจุดที่เหลือ หรือส่วนของเส้นตรงสองเส้นตัดกัน (Radon)</translation>
    </message>
    <message>
        <source>Header row</source>
        <translation>แถวหัวตาราง</translation>
    </message>
    <message>
        <source>Holds for every hypothesis in the class at once, whatever gives the labels, if all m points were drawn. η is the rate of symmetric noise, and Π(n) bounds the labellings of n points.</source>
        <translation>ใช้ได้กับทุกสมมติฐานในคลาสพร้อมกัน ไม่ว่า label จะมาจากไหน หากทั้ง m จุดได้จากการสุ่ม η คืออัตราสัญญาณรบกวนแบบสมมาตร และ Π(n) คือขอบเขตบน ของจำนวนวิธีให้ label แก่ n จุด</translation>
    </message>
    <message>
        <source>Holds for the maximum margin and every distribution, if the target is a half-plane that was fixed before the m points were drawn, and no other points are added.</source>
        <translation>ใช้ได้กับระยะขอบมากสุด และทุกการแจกแจง หากเป้าหมายเป็นครึ่งระนาบ ที่กำหนดไว้ก่อนสุ่ม m จุด และไม่มีการเพิ่มจุดอื่น</translation>
    </message>
    <message>
        <source>In these samples the learner reached its limit of updates with mistakes left.</source>
        <translation>ในตัวอย่างเหล่านี้ ตัวเรียนรู้ปรับจนถึงขีดจำกัด โดยยังทายผิดอยู่</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>เก็บไว้</translation>
    </message>
    <message>
        <source>Labels are not always right, so only the VC bound holds.</source>
        <translation>label ไม่ได้ถูกเสมอ จึงใช้ได้เพียงขอบเขต VC</translation>
    </message>
    <message>
        <source>Last row</source>
        <translation>แถวสุดท้าย</translation>
    </message>
    <message>
        <source>Learner’s class: {name}</source>
        <translation>คลาสของตัวเรียนรู้: {name}</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation>ข้ามไป</translation>
    </message>
    <message>
        <source>Make all updates</source>
        <translation>ปรับจนจบ</translation>
    </message>
    <message>
        <source>Make the next update</source>
        <translation>ปรับครั้งถัดไป</translation>
    </message>
    <message>
        <source>Maximum margin</source>
        <translation>ระยะขอบมากสุด</translation>
    </message>
    <message>
        <source>More</source>
        <translation>อื่น ๆ</translation>
    </message>
    <message>
        <source>More classes</source>
        <translation>คลาสอื่น ๆ</translation>
    </message>
    <message>
        <source>More than one sheet holds numbers. Which is meant?</source>
        <translation>มีหลายชีตที่มีตัวเลข ต้องการชีตใด</translation>
    </message>
    <message>
        <source>Next corner</source>
        <translation>มุมถัดไป</translation>
    </message>
    <message>
        <source>Next: w ← {w} + {z}</source>
        <translation>ถัดไป: w ← {w} + {z}</translation>
    </message>
    <message>
        <source>No bound exists: this class has infinite VC dimension.</source>
        <translation>ไม่มีขอบเขต: คลาสนี้มีมิติ VC เป็นอนันต์</translation>
    </message>
    <message>
        <source>No hypothesis in the class fits the labels exactly; the VC bound holds instead.</source>
        <translation>ไม่มีสมมติฐานใดใน concept class ตรงกับ label ทั้งหมด จึงใช้ขอบเขต VC แทน</translation>
    </message>
    <message>
        <source>No line separates the points, so h is the perceptron’s best line so far.</source>
        <translation>ไม่มีเส้นตรงใดแยกจุดได้ h จึงเป็นเส้นที่ดีที่สุด ของเพอร์เซปตรอนจนถึงตอนนี้</translation>
    </message>
    <message>
        <source>No m suffices for every distribution: points on a circle are shattered, however many. The ring of atoms shows what goes wrong.</source>
        <translation>ไม่มี m ใดพอสำหรับทุกการแจกแจง: จุดบนวงกลมถูก shatter ได้ ไม่ว่าจะมีกี่จุด วงแหวนของอะตอมแสดงให้เห็นปัญหานี้</translation>
    </message>
    <message>
        <source>No point is wrong any more, so the perceptron stops.</source>
        <translation>ไม่มีจุดใดผิดแล้ว เพอร์เซปตรอนจึงหยุด</translation>
    </message>
    <message>
        <source>No, row {row} does</source>
        <translation>ไม่ใช่ เป็นแถว {row}</translation>
    </message>
    <message>
        <source>Not shattered, but {n} points can be: move them.</source>
        <translation>shatter ไม่ได้ แต่วาง {n} จุดแบบอื่นได้: ลองย้ายจุดดู</translation>
    </message>
    <message>
        <source>Not shattered. To rule out every other arrangement takes an argument:</source>
        <translation>shatter ไม่ได้ ส่วนการวางแบบอื่นทั้งหมด ต้องใช้การพิสูจน์:</translation>
    </message>
    <message>
        <source>On a circle</source>
        <translation>บนวงกลม</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>เปิด…</translation>
    </message>
    <message>
        <source>Perceptron</source>
        <translation>เพอร์เซปตรอน</translation>
    </message>
    <message>
        <source>Placed points void the sharp bound; that for any consistent learner remains.</source>
        <translation>จุดที่วางเองทำให้ขอบเขตรัดกุมใช้ไม่ได้ แต่ขอบเขตของตัวเรียนรู้ที่สอดคล้องใด ๆ ยังใช้ได้</translation>
    </message>
    <message>
        <source>Play the updates</source>
        <translation>เล่นการปรับทีละครั้ง</translation>
    </message>
    <message>
        <source>Pull a small handle to add a corner, right-click a corner to remove it.</source>
        <translation>ดึงจุดจับเล็กเพื่อเพิ่มมุม คลิกขวาที่มุมเพื่อลบ</translation>
    </message>
    <message>
        <source>Row {row}, “{text}”, looks like totals. Is it data?</source>
        <translation>แถว {row} “{text}” ดูเหมือนผลรวม เป็นข้อมูลหรือไม่</translation>
    </message>
    <message>
        <source>Rows used: {used}. Left out: {missing} for a missing value, {outside} above or below.</source>
        <translation>แถวที่ใช้: {used} ข้ามไป: {missing} เพราะข้อมูลขาด และ {outside} ที่อยู่ก่อนหรือหลัง</translation>
    </message>
    <message>
        <source>Scenes, lessons and tables</source>
        <translation>ฉาก บทเรียน และตาราง</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>ตัวคั่น</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>ชีต</translation>
    </message>
    <message>
        <source>Stopped at the limit, though a line separates: h is the best so far.</source>
        <translation>หยุดที่ขีดจำกัด แม้มีเส้นที่แยกได้: h คือเส้นที่ดีที่สุดจนถึงตอนนี้</translation>
    </message>
    <message>
        <source>Stopped at the limit: h is the best line so far.</source>
        <translation>หยุดที่ขีดจำกัด: h คือเส้นที่ดีที่สุดจนถึงตอนนี้</translation>
    </message>
    <message>
        <source>Swap the sides</source>
        <translation>สลับด้าน</translation>
    </message>
    <message>
        <source>Take back all updates</source>
        <translation>ย้อนการปรับทั้งหมด</translation>
    </message>
    <message>
        <source>Take back an update</source>
        <translation>ย้อนการปรับหนึ่งครั้ง</translation>
    </message>
    <message>
        <source>The bound shown holds for any consistent learner.</source>
        <translation>ขอบเขตที่แสดง ใช้ได้กับตัวเรียนรู้ที่สอดคล้องใด ๆ</translation>
    </message>
    <message>
        <source>The chance of missing one strip</source>
        <translation>โอกาสที่จะพลาดแถบหนึ่ง</translation>
    </message>
    <message>
        <source>The clipboard holds no text.</source>
        <translation>ไม่มีข้อความในคลิปบอร์ด</translation>
    </message>
    <message>
        <source>The copy is kept, and is offered again at the next start.</source>
        <translation>สำเนายังเก็บไว้ และจะถามอีกครั้ง เมื่อเปิดโปรแกรมใหม่</translation>
    </message>
    <message>
        <source>The first and the last rows</source>
        <translation>แถวต้นและแถวท้าย</translation>
    </message>
    <message>
        <source>The lesson stays open, so that the scene can be added to it.</source>
        <translation>บทเรียนยังเปิดอยู่ เพื่อให้เพิ่มฉากนี้ลงไปได้</translation>
    </message>
    <message>
        <source>The measurements matter</source>
        <translation>ค่าที่วัดมีความสำคัญ</translation>
    </message>
    <message>
        <source>The picture…</source>
        <translation>ภาพ…</translation>
    </message>
    <message>
        <source>The points now crowd into one corner. $h$ covers less than half of the target’s area.</source>
        <translation>คราวนี้จุดกระจุกอยู่ที่มุมหนึ่ง $h$ ครอบพื้นที่ของเป้าหมาย ไม่ถึงครึ่ง</translation>
    </message>
    <message>
        <source>The points to shatter</source>
        <translation>จุดที่จะ shatter</translation>
    </message>
    <message>
        <source>The polygon would not be convex.</source>
        <translation>รูปหลายเหลี่ยมจะไม่เป็นเซตนูน</translation>
    </message>
    <message>
        <source>The price of “every”</source>
        <translation>ราคาของคำว่า “ทุก”</translation>
    </message>
    <message>
        <source>The probability itself, for this target and distribution.</source>
        <translation>ความน่าจะเป็นที่แท้จริง สำหรับเป้าหมาย และการแจกแจงนี้</translation>
    </message>
    <message>
        <source>The probability that h and the target differ on a random point, computed exactly. It is probability, not area.</source>
        <translation>ความน่าจะเป็นที่ h กับเป้าหมาย ให้ผลต่างกันบนจุดสุ่ม คำนวณอย่างแม่นตรง ค่านี้คือความน่าจะเป็น ไม่ใช่พื้นที่</translation>
    </message>
    <message>
        <source>The proof by strips is for thresholds, intervals and rectangles.</source>
        <translation>บทพิสูจน์ด้วยแถบ ใช้กับขีดแบ่ง ช่วง และสี่เหลี่ยม</translation>
    </message>
    <message>
        <source>The proof does not apply</source>
        <translation>บทพิสูจน์นี้ใช้ไม่ได้</translation>
    </message>
    <message>
        <source>The rows that were read from {names} are no longer there as they were. Copy them into the saved file? Whoever gets that file can then read them.</source>
        <translation>แถวที่อ่านมาจาก {names} ไม่เหมือนเดิมแล้ว จะคัดลอกลงในไฟล์ที่บันทึกหรือไม่ ผู้ที่ได้รับไฟล์ จะอ่านข้อมูลเหล่านี้ได้</translation>
    </message>
    <message>
        <source>The sample as CSV…</source>
        <translation>ชุดตัวอย่างเป็น CSV…</translation>
    </message>
    <message>
        <source>The sample complexity</source>
        <translation>sample complexity</translation>
    </message>
    <message>
        <source>The sample size for intervals</source>
        <translation>ขนาดตัวอย่างสำหรับช่วง</translation>
    </message>
    <message>
        <source>The screen differs from step {n}. Put it in that step?</source>
        <translation>หน้าจอต่างจากขั้นที่ {n} จะใส่ลงในขั้นนั้นหรือไม่</translation>
    </message>
    <message>
        <source>The screen differs from step {n}. What is to be saved?</source>
        <translation>หน้าจอต่างจากขั้นที่ {n} จะบันทึกสิ่งใด</translation>
    </message>
    <message>
        <source>The screen, in this step</source>
        <translation>หน้าจอ ลงในขั้นนี้</translation>
    </message>
    <message>
        <source>The seed must be a whole number of up to 18 digits, not “{text}”.</source>
        <translation>ซีดต้องเป็นจำนวนเต็ม ไม่เกิน 18 หลัก ไม่ใช่ “{text}”</translation>
    </message>
    <message>
        <source>The separating line that keeps furthest from the nearest point.</source>
        <translation>เส้นแบ่งที่อยู่ห่างจากจุดที่ใกล้ที่สุด มากที่สุด</translation>
    </message>
    <message>
        <source>The share of the sample that h labels wrongly. Textbooks call this the empirical error.</source>
        <translation>สัดส่วนของชุดตัวอย่าง ที่ h ให้ label ผิด ตำราเรียกค่านี้ว่า ค่าผิดพลาดเชิงประจักษ์</translation>
    </message>
    <message>
        <source>The smallest box that holds every positive point.</source>
        <translation>กรอบที่เล็กที่สุด ซึ่งครอบจุดบวกทุกจุด</translation>
    </message>
    <message>
        <source>The smallest convex set that holds every positive point.</source>
        <translation>เซตนูนที่เล็กที่สุด ซึ่งครอบจุดบวกทุกจุด</translation>
    </message>
    <message>
        <source>The step as it was</source>
        <translation>ขั้นนี้ตามเดิม</translation>
    </message>
    <message>
        <source>The strip proof needs the tightest fit; the bound shown holds for any consistent learner.</source>
        <translation>บทพิสูจน์ด้วยแถบ ต้องใช้กรอบแคบสุด ขอบเขตที่แสดง ใช้ได้กับทุกตัวเรียนรู้ที่สอดคล้อง</translation>
    </message>
    <message>
        <source>The strips adapt</source>
        <translation>แถบปรับตัวตาม</translation>
    </message>
    <message>
        <source>The strips stay put</source>
        <translation>แถบอยู่ที่เดิม</translation>
    </message>
    <message>
        <source>The target is hidden. Drag your guess, then reveal the target.</source>
        <translation>เป้าหมายถูกซ่อนอยู่ ลากคำทายของคุณ แล้วกดเฉลย</translation>
    </message>
    <message>
        <source>The target is not in the class; the VC bound holds instead.</source>
        <translation>เป้าหมายไม่อยู่ใน concept class จึงใช้ขอบเขต VC แทน</translation>
    </message>
    <message>
        <source>The target moved after the draw: a fair test needs a new sample.</source>
        <translation>เป้าหมายถูกย้ายหลังสุ่ม: ต้องสุ่มใหม่จึงจะยุติธรรม</translation>
    </message>
    <message>
        <source>The tightest fit is only one of them. Would another learn as well?</source>
        <translation>กรอบแคบสุดเป็นเพียงหนึ่งในนั้น กรอบอื่นจะเรียนรู้ได้ดีเท่ากันไหม</translation>
    </message>
    <message>
        <source>The tightest fit, grown first along x and then along y until negative points stop it.</source>
        <translation>ขยายกรอบแคบสุด ตามแกน x ก่อน แล้วตามแกน y จนจุดลบขวางไว้</translation>
    </message>
    <message>
        <source>The tightest interval</source>
        <translation>ช่วงที่แคบที่สุด</translation>
    </message>
    <message>
        <source>The tightest rectangle</source>
        <translation>สี่เหลี่ยมที่แคบที่สุด</translation>
    </message>
    <message>
        <source>The training error is 0, yet $h$ is wrong on 14.9&#xa0;% of new points from the distribution $D$. This is the true error, $\err(h)=\mathrm{Pr}_{x\sim D}[h(x)\ne\target(x)]$. A learner never gets to see it.</source>
        <translation>ค่าผิดพลาดชุดฝึกเป็น 0 แต่ $h$ ตอบผิด 14.9&#xa0;% ของจุดใหม่ จากการแจกแจง $D$ นี่คือค่าผิดพลาดจริง $\err(h)=\mathrm{Pr}_{x\sim D}[h(x)\ne\target(x)]$ ซึ่งตัวเรียนรู้ ไม่มีวันได้เห็น</translation>
    </message>
    <message>
        <source>The union bound</source>
        <translation>union bound</translation>
    </message>
    <message>
        <source>The whole number {n}</source>
        <translation>จำนวนเต็ม {n}</translation>
    </message>
    <message>
        <source>The whole view…</source>
        <translation>ทั้งหน้าจอ…</translation>
    </message>
    <message>
        <source>The widest fit grows until negative points stop it. It reaches outside $\target$, so the strip proof fails. A more general theorem covers every consistent learner, but asks for 2,248 points instead of 176.</source>
        <translation>กรอบกว้างสุด ขยายจนจุดลบขวางไว้ และล้ำออกนอก $\target$ บทพิสูจน์ด้วยแถบจึงใช้ไม่ได้ ทฤษฎีบทที่ทั่วไปกว่า ครอบคลุมทุกตัวเรียนรู้ที่สอดคล้อง แต่ต้องการ 2,248 จุด แทนที่จะเป็น 176</translation>
    </message>
    <message>
        <source>The window&apos;s own display</source>
        <translation>จอที่หน้าต่างอยู่</translation>
    </message>
    <message>
        <source>Then use</source>
        <translation>จากนั้นใช้</translation>
    </message>
    <message>
        <source>There is room for {limit} points. Remove one first.</source>
        <translation>วางได้ไม่เกิน {limit} จุด โปรดลบออกหนึ่งจุดก่อน</translation>
    </message>
    <message>
        <source>This is at most $\delta$ once $m\ge(4/\varepsilon)\ln(4/\delta)$: 176 points for $\varepsilon=0.1$ and $\delta=0.05$. Rectangles are PAC-learnable, and efficiently so.</source>
        <translation>ค่านี้ไม่เกิน $\delta$ เมื่อ $m\ge(4/\varepsilon)\ln(4/\delta)$ คือ 176 จุด สำหรับ $\varepsilon=0.1$ และ $\delta=0.05$ สี่เหลี่ยมจึงเรียนรู้ได้แบบ PAC และมีประสิทธิภาพด้วย</translation>
    </message>
    <message>
        <source>This sample of 7 was luckier. What happens to the error as points are added?</source>
        <translation>7 จุดชุดนี้โชคดีกว่า เมื่อเพิ่มจุด ค่าผิดพลาดจะเป็นอย่างไร</translation>
    </message>
    <message>
        <source>This sample&apos;s error is within ε, but exceeds the {bound}.</source>
        <translation>ชุดนี้ผิดพลาดไม่เกิน ε แต่เกิน {bound}</translation>
    </message>
    <message>
        <source>Three points</source>
        <translation>สามจุด</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>ขีดแบ่ง</translation>
    </message>
    <message>
        <source>Thresholds</source>
        <translation>ขีดแบ่ง</translation>
    </message>
    <message>
        <source>Thresholds have VC dimension 1. One point can be shattered, but no two: a threshold that holds the left one holds the right one too.</source>
        <translation>ขีดแบ่งมีมิติ VC เท่ากับ 1 โดย shatter หนึ่งจุดได้ แต่สองจุดไม่ได้: ขีดแบ่งที่ครอบจุดซ้าย ย่อมครอบจุดขวาด้วย</translation>
    </message>
    <message>
        <source>Thresholds stop at one</source>
        <translation>ขีดแบ่งได้แค่หนึ่งจุด</translation>
    </message>
    <message>
        <source>Tightest fit</source>
        <translation>กรอบแคบสุด</translation>
    </message>
    <message>
        <source>Top side</source>
        <translation>ด้านบน</translation>
    </message>
    <message>
        <source>Training error and true error</source>
        <translation>ค่าผิดพลาดชุดฝึก และค่าผิดพลาดจริง</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>สามเหลี่ยม</translation>
    </message>
    <message>
        <source>Triangle with centre</source>
        <translation>สามเหลี่ยมมีจุดกลาง</translation>
    </message>
    <message>
        <source>True error</source>
        <translation>ค่าผิดพลาดจริง</translation>
    </message>
    <message>
        <source>True error, exact</source>
        <translation>ค่าผิดพลาดจริง แม่นตรง</translation>
    </message>
    <message>
        <source>True error: {guess} for your guess, {learner} for the learner.</source>
        <translation>ค่าผิดพลาดจริง: คำทายของคุณ {guess} ตัวเรียนรู้ {learner}</translation>
    </message>
    <message>
        <source>Turn a label over</source>
        <translation>กลับ label</translation>
    </message>
    <message>
        <source>Two points</source>
        <translation>สองจุด</translation>
    </message>
    <message>
        <source>Two strips</source>
        <translation>สองแถบ</translation>
    </message>
    <message>
        <source>Two ways to fall short</source>
        <translation>พลาดได้สองแบบ</translation>
    </message>
    <message>
        <source>Under one-sided noise, the bounds here cover only the tightest fit of one box.</source>
        <translation>เมื่อมีสัญญาณรบกวนด้านเดียว ขอบเขตในที่นี้ ครอบคลุมเฉพาะกรอบแคบสุด ของเป้าหมายกรอบเดียว</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>เลิกทำ</translation>
    </message>
    <message>
        <source>Updates: {n}. No line separates the points, so they never end.</source>
        <translation>ปรับแล้ว {n} ครั้ง ไม่มีเส้นตรงใดแยกจุดได้ จึงไม่มีวันจบ</translation>
    </message>
    <message>
        <source>Updates: {n}. Novikoff’s bound: at most {bound}.</source>
        <translation>ปรับแล้ว {n} ครั้ง ขอบเขตของ Novikoff: ไม่เกิน {bound}</translation>
    </message>
    <message>
        <source>Use these columns</source>
        <translation>ใช้คอลัมน์เหล่านี้</translation>
    </message>
    <message>
        <source>Usual text size</source>
        <translation>ขนาดตัวอักษรปกติ</translation>
    </message>
    <message>
        <source>VC bound</source>
        <translation>ขอบเขต VC</translation>
    </message>
    <message>
        <source>VC dimension</source>
        <translation>มิติ VC</translation>
    </message>
    <message>
        <source>Versicolor is not realisable</source>
        <translation>versicolor ไม่ realisable</translation>
    </message>
    <message>
        <source>We accept failure with probability $\delta$. Since $(1-\varepsilon)^m\le e^{-\varepsilon m}$, it is enough that $m\ge(1/\varepsilon)\ln(1/\delta)$. For $\varepsilon=0.1$ and $\delta=0.05$, that is 30 points.</source>
        <translation>เรายอมให้ล้มเหลวได้ ด้วยความน่าจะเป็น $\delta$ เนื่องจาก $(1-\varepsilon)^m\le e^{-\varepsilon m}$ จึงเพียงพอที่จะมี $m\ge(1/\varepsilon)\ln(1/\delta)$ เมื่อ $\varepsilon=0.1$ และ $\delta=0.05$ จะได้ 30 จุด</translation>
    </message>
    <message>
        <source>We have drawn 10 points. What do they tell us about the other cells?</source>
        <translation>เราสุ่มมาแล้ว 10 จุด จุดเหล่านี้บอกอะไร เกี่ยวกับช่องอื่นบ้าง</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>ถ้าหาก</translation>
    </message>
    <message>
        <source>What if no strip has exactly that mass?</source>
        <translation>ถ้าไม่มีแถบใด มีมวลเท่านี้พอดีล่ะ</translation>
    </message>
    <message>
        <source>What separates the columns in row {row}, “{text}”?</source>
        <translation>อะไรคั่นคอลัมน์ ในแถว {row} “{text}”</translation>
    </message>
    <message>
        <source>What the proof gives away</source>
        <translation>สิ่งที่บทพิสูจน์เผื่อไว้</translation>
    </message>
    <message>
        <source>What the sample leaves open</source>
        <translation>สิ่งที่ชุดตัวอย่างยังไม่บอก</translation>
    </message>
    <message>
        <source>Whatever $m$ is, take $n=2m$. At least half the cells stay unseen, so the mean error is at least 25&#xa0;%, for every learner. The class of all functions is not PAC-learnable.</source>
        <translation>ไม่ว่า $m$ เป็นเท่าใด ให้เลือก $n=2m$ ช่องอย่างน้อยครึ่งหนึ่งจะไม่ถูกเห็น ทุกตัวเรียนรู้ จึงผิดพลาดเฉลี่ยอย่างน้อย 25&#xa0;% ดังนั้น concept class ของทุกฟังก์ชัน เรียนรู้แบบ PAC ไม่ได้</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>ล้อเมาส์</translation>
    </message>
    <message>
        <source>Where are its two ends? Drag your guess, then press Reveal.</source>
        <translation>ปลายทั้งสองอยู่ตรงไหน ลากคำทายของคุณ แล้วกด “เฉลย”</translation>
    </message>
    <message>
        <source>Where could a fifth point go?</source>
        <translation>จุดที่ห้า วางตรงไหนได้บ้าง</translation>
    </message>
    <message>
        <source>Where is the threshold? Drag your guess, then press Reveal.</source>
        <translation>ขีดแบ่งอยู่ตรงไหน ลากคำทายของคุณ แล้วกด “เฉลย”</translation>
    </message>
    <message>
        <source>Where will its error end up as we draw more?</source>
        <translation>เมื่อสุ่มเพิ่ม ค่าผิดพลาดจะไปจบที่เท่าไร</translation>
    </message>
    <message>
        <source>Which costs more points: a tenth of $\varepsilon$, or a tenth of $\delta$?</source>
        <translation>แบบไหนต้องใช้จุดมากกว่า: ลด $\varepsilon$ เหลือหนึ่งในสิบ หรือลด $\delta$ เหลือหนึ่งในสิบ</translation>
    </message>
    <message>
        <source>Which number is “{text}” in row {row}?</source>
        <translation>“{text}” ในแถว {row} คือจำนวนใด</translation>
    </message>
    <message>
        <source>Which will move when we draw a new sample: the frame, the strips, or both?</source>
        <translation>เมื่อสุ่มชุดใหม่ อะไรจะขยับ: วงขอบ แถบ หรือทั้งสองอย่าง</translation>
    </message>
    <message>
        <source>Why not one frame</source>
        <translation>ทำไมใช้วงขอบเดียวไม่ได้</translation>
    </message>
    <message>
        <source>Why should 30 points keep the error within $\varepsilon=0.1$ for 95&#xa0;% of samples?</source>
        <translation>ทำไม 30 จุด จึงทำให้ 95&#xa0;% ของชุดตัวอย่าง ผิดพลาดไม่เกิน $\varepsilon=0.1$</translation>
    </message>
    <message>
        <source>Widest fit</source>
        <translation>กรอบกว้างสุด</translation>
    </message>
    <message>
        <source>Will more points fix it?</source>
        <translation>เพิ่มจุดแล้วจะแก้ได้ไหม</translation>
    </message>
    <message>
        <source>Will more points wash the noise out?</source>
        <translation>จุดที่มากขึ้น จะกลบสัญญาณรบกวนได้ไหม</translation>
    </message>
    <message>
        <source>With 20 draws, $h$ misses 11 of the 150 flowers, an error of 7.3&#xa0;%. We know it exactly, because here the table is the whole world. It says nothing certain about irises outside the table.</source>
        <translation>เมื่อสุ่ม 20 ครั้ง $h$ พลาดไป 11 จาก 150 ดอก คือผิดพลาด 7.3&#xa0;% เรารู้ค่านี้แม่นตรง เพราะในที่นี้ตารางคือโลกทั้งใบ ค่านี้ไม่ได้ยืนยันอะไร เกี่ยวกับดอกไอริสนอกตาราง</translation>
    </message>
    <message>
        <source>With 200 points nearly every cell has been seen, and the mean error is down to 0.88&#xa0;%.</source>
        <translation>เมื่อมี 200 จุด เราเห็นเกือบทุกช่องแล้ว และค่าผิดพลาดเฉลี่ย ลดเหลือ 0.88&#xa0;%</translation>
    </message>
    <message>
        <source>With probability at least 1 − δ over the draws, the true error is at most this. A single sample may exceed it: δ allows that.</source>
        <translation>ด้วยความน่าจะเป็นอย่างน้อย 1 − δ ของการสุ่ม ค่าผิดพลาดจริงไม่เกินค่านี้ บางชุดอาจเกินได้ ตามที่ δ ยอมให้</translation>
    </message>
    <message>
        <source>With probability at least 1 − δ, for an m fixed in advance:</source>
        <translation>ด้วยความน่าจะเป็นอย่างน้อย 1 − δ เมื่อกำหนด m ไว้ล่วงหน้า:</translation>
    </message>
    <message>
        <source>With so few points the bound is true, but says nothing yet.</source>
        <translation>จุดยังน้อย ขอบเขตเป็นจริง แต่ยังไม่บอกอะไร</translation>
    </message>
    <message>
        <source>With three points, which labelling is impossible?</source>
        <translation>เมื่อมีสามจุด การให้ label แบบใดเป็นไปไม่ได้</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>กำลังคำนวณ…</translation>
    </message>
    <message>
        <source>Would the sepals do as well as the petals?</source>
        <translation>กลีบเลี้ยง (sepal) จะใช้ได้ดีเท่ากลีบดอก (petal) ไหม</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>ใช่</translation>
    </message>
    <message>
        <source>Yes: it allows any distribution, and the box around all 50 setosa holds no other flower. So 176 draws are enough for $\varepsilon=0.1$ and $\delta=0.05$. These find the box exactly.</source>
        <translation>ได้: ทฤษฎีบทใช้ได้กับทุกการแจกแจง และกรอบรอบ setosa ทั้ง 50 ดอก ไม่มีดอกอื่นปน การสุ่ม 176 ครั้ง จึงพอสำหรับ $\varepsilon=0.1$ และ $\delta=0.05$ ชุดนี้พบกรอบนั้นพอดี</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>ซูม</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>ซูมเข้า</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>ซูมออก</translation>
    </message>
    <message>
        <source>[${source}$ cannot be typeset: {reason}]</source>
        <translation>[แสดงสูตร ${source}$ ไม่ได้: {reason}]</translation>
    </message>
    <message>
        <source>a negative point in the hull of the positives</source>
        <translation>จุดลบ ที่อยู่ในเปลือกนูนของจุดบวก</translation>
    </message>
    <message>
        <source>a negative point that no box around the positives can avoid</source>
        <translation>จุดลบ ที่กรอบรอบจุดบวก เลี่ยงไม่ได้</translation>
    </message>
    <message>
        <source>above a bound, as δ allows</source>
        <translation>เกินขอบเขต ตามที่ δ ยอมให้</translation>
    </message>
    <message>
        <source>above ε</source>
        <translation>เกิน ε</translation>
    </message>
    <message>
        <source>above ε = {epsilon}</source>
        <translation>เกิน ε = {epsilon}</translation>
    </message>
    <message>
        <source>allowed, δ</source>
        <translation>ยอมให้ได้ δ</translation>
    </message>
    <message>
        <source>as found</source>
        <translation>ตามที่พบ</translation>
    </message>
    <message>
        <source>as in training</source>
        <translation>เหมือนตอนฝึก</translation>
    </message>
    <message>
        <source>bell</source>
        <translation>ระฆัง</translation>
    </message>
    <message>
        <source>blanks</source>
        <translation>ช่องว่าง</translation>
    </message>
    <message>
        <source>bound</source>
        <translation>ขอบเขต</translation>
    </message>
    <message>
        <source>capped, so not covered</source>
        <translation>ถึงขีดจำกัด ไม่รับประกัน</translation>
    </message>
    <message>
        <source>clean labels</source>
        <translation>label จริง</translation>
    </message>
    <message>
        <source>clusters</source>
        <translation>กลุ่มก้อน</translation>
    </message>
    <message>
        <source>colon</source>
        <translation>ทวิภาค</translation>
    </message>
    <message>
        <source>comma</source>
        <translation>จุลภาค</translation>
    </message>
    <message>
        <source>consistent-learner bound</source>
        <translation>ขอบเขตเมื่อสอดคล้อง</translation>
    </message>
    <message>
        <source>corner {n}</source>
        <translation>มุม {n}</translation>
    </message>
    <message>
        <source>cross</source>
        <translation>กากบาท</translation>
    </message>
    <message>
        <source>density of D</source>
        <translation>ความหนาแน่นของ D</translation>
    </message>
    <message>
        <source>distribution D</source>
        <translation>การแจกแจง D</translation>
    </message>
    <message>
        <source>edited labels</source>
        <translation>label ที่แก้</translation>
    </message>
    <message>
        <source>error region</source>
        <translation>บริเวณที่ผิด</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>แม่นตรง</translation>
    </message>
    <message>
        <source>failures</source>
        <translation>ล้มเหลว</translation>
    </message>
    <message>
        <source>flipped</source>
        <translation>ถูกกลับ</translation>
    </message>
    <message>
        <source>for a fresh sample</source>
        <translation>สำหรับชุดใหม่</translation>
    </message>
    <message>
        <source>grid of atoms</source>
        <translation>กริดของอะตอม</translation>
    </message>
    <message>
        <source>h errs only inside the target, and the whole target weighs no more than ε. No sample can fail, so no strips are needed.</source>
        <translation>h ผิดได้เฉพาะในเป้าหมาย และเป้าหมายทั้งหมด มีมวลไม่เกิน ε ไม่มีชุดตัวอย่างใดล้มเหลวได้ จึงไม่ต้องใช้แถบ</translation>
    </message>
    <message>
        <source>h is not consistent, so only the VC bound covers it.</source>
        <translation>h ไม่สอดคล้อง จึงใช้ได้เพียงขอบเขต VC</translation>
    </message>
    <message>
        <source>h lies inside the target</source>
        <translation>h อยู่ภายในเป้าหมาย</translation>
    </message>
    <message>
        <source>had they been drawn</source>
        <translation>หากได้จากการสุ่ม</translation>
    </message>
    <message>
        <source>high by chance</source>
        <translation>สูงโดยบังเอิญ</translation>
    </message>
    <message>
        <source>hypothesis h</source>
        <translation>hypothesis h</translation>
    </message>
    <message>
        <source>hypothesis h: nothing is positive</source>
        <translation>hypothesis h: ไม่มีส่วนที่เป็นบวก</translation>
    </message>
    <message>
        <source>if</source>
        <translation>ถ้า</translation>
    </message>
    <message>
        <source>log</source>
        <translation>log</translation>
    </message>
    <message>
        <source>m is fixed in advance, the points are drawn independently, and each one has its chance to land in the strip.</source>
        <translation>กำหนด m ไว้ล่วงหน้า สุ่มทุกจุดอย่างอิสระต่อกัน และแต่ละจุด มีโอกาสตกในแถบ</translation>
    </message>
    <message>
        <source>margin</source>
        <translation>ระยะขอบ</translation>
    </message>
    <message>
        <source>mean true error</source>
        <translation>ค่าผิดพลาดจริงเฉลี่ย</translation>
    </message>
    <message>
        <source>meets δ at m =</source>
        <translation>ถึง δ ที่ m =</translation>
    </message>
    <message>
        <source>mixture</source>
        <translation>ผสม</translation>
    </message>
    <message>
        <source>model-translated</source>
        <translation>แปลโดยโมเดล</translation>
    </message>
    <message>
        <source>next w</source>
        <translation>w ถัดไป</translation>
    </message>
    <message>
        <source>no guarantee</source>
        <translation>ไม่รับประกัน</translation>
    </message>
    <message>
        <source>noisy labels</source>
        <translation>label มี noise</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ไม่มี</translation>
    </message>
    <message>
        <source>none: I drag a target</source>
        <translation>ไม่มี: ลากเป้าหมายเอง</translation>
    </message>
    <message>
        <source>none: points on the line</source>
        <translation>ไม่มี: จุดอยู่บนเส้นตรง</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>ไม่มีตัวคั่น</translation>
    </message>
    <message>
        <source>observed</source>
        <translation>สังเกตได้</translation>
    </message>
    <message>
        <source>observed, {n} times</source>
        <translation>สังเกตได้ {n} ครั้ง</translation>
    </message>
    <message>
        <source>on true error</source>
        <translation>ของค่าผิดพลาดจริง</translation>
    </message>
    <message>
        <source>one-sided</source>
        <translation>ด้านเดียว</translation>
    </message>
    <message>
        <source>pacgui ended with a lesson of {time} unsaved. Do you want it back?</source>
        <translation>pacgui ปิดไป ขณะที่บทเรียนเมื่อ {time} ยังไม่ได้บันทึก ต้องการกู้คืนหรือไม่</translation>
    </message>
    <message>
        <source>pacgui ended with a scene of {time} unsaved. Do you want it back?</source>
        <translation>pacgui ปิดไป ขณะที่ฉากเมื่อ {time} ยังไม่ได้บันทึก ต้องการกู้คืนหรือไม่</translation>
    </message>
    <message>
        <source>pacgui uses Qt and PySide6 under the GNU LGPL, version 3.</source>
        <translation>pacgui ใช้ Qt และ PySide6 ภายใต้ GNU LGPL รุ่น 3</translation>
    </message>
    <message>
        <source>painted</source>
        <translation>ระบายเอง</translation>
    </message>
    <message>
        <source>placed</source>
        <translation>วางเอง</translation>
    </message>
    <message>
        <source>points whose hulls meet, so that no line parts them</source>
        <translation>จุดที่เปลือกนูนซ้อนกัน จึงไม่มีเส้นตรงใดแยกได้</translation>
    </message>
    <message>
        <source>probability ≥ {share}</source>
        <translation>โอกาส ≥ {share}</translation>
    </message>
    <message>
        <source>ring of atoms</source>
        <translation>วงแหวนของอะตอม</translation>
    </message>
    <message>
        <source>sample size m</source>
        <translation>ขนาดตัวอย่าง m</translation>
    </message>
    <message>
        <source>sample size m, fixed in advance</source>
        <translation>ขนาดตัวอย่าง m ที่กำหนดล่วงหน้า</translation>
    </message>
    <message>
        <source>sample size m; at a fixed m, a bound holds with probability ≥ {share}</source>
        <translation>ขนาดตัวอย่าง m; ที่ m คงที่ ขอบเขตเป็นจริง ด้วยโอกาส ≥ {share}</translation>
    </message>
    <message>
        <source>samples</source>
        <translation>ชุดตัวอย่าง</translation>
    </message>
    <message>
        <source>says nothing yet</source>
        <translation>ยังไม่บอกอะไร</translation>
    </message>
    <message>
        <source>semicolon</source>
        <translation>อัฒภาค</translation>
    </message>
    <message>
        <source>sharp bound</source>
        <translation>ขอบเขตรัดกุม</translation>
    </message>
    <message>
        <source>skewed</source>
        <translation>เบ้</translation>
    </message>
    <message>
        <source>symmetric</source>
        <translation>สมมาตร</translation>
    </message>
    <message>
        <source>tab</source>
        <translation>แท็บ</translation>
    </message>
    <message>
        <source>table</source>
        <translation>ตาราง</translation>
    </message>
    <message>
        <source>target {f}</source>
        <translation>เป้าหมาย {f}</translation>
    </message>
    <message>
        <source>test distribution</source>
        <translation>การแจกแจงทดสอบ</translation>
    </message>
    <message>
        <source>test, estimated</source>
        <translation>ทดสอบ (ประมาณ)</translation>
    </message>
    <message>
        <source>textbook bound</source>
        <translation>ขอบเขตตามตำรา</translation>
    </message>
    <message>
        <source>this sample</source>
        <translation>ชุดนี้</translation>
    </message>
    <message>
        <source>threshold: {m}</source>
        <translation>ขีดแบ่ง: {m}</translation>
    </message>
    <message>
        <source>training</source>
        <translation>ชุดฝึก</translation>
    </message>
    <message>
        <source>training error</source>
        <translation>ค่าผิดพลาดชุดฝึก</translation>
    </message>
    <message>
        <source>training points</source>
        <translation>จุดฝึก</translation>
    </message>
    <message>
        <source>true error</source>
        <translation>ค่าผิดพลาดจริง</translation>
    </message>
    <message>
        <source>true error of {n} samples</source>
        <translation>ค่าผิดพลาดจริงของ {n} ชุด</translation>
    </message>
    <message>
        <source>undecided</source>
        <translation>ยังตัดสินไม่ได้</translation>
    </message>
    <message>
        <source>uniform</source>
        <translation>เอกรูป</translation>
    </message>
    <message>
        <source>union bound</source>
        <translation>union bound</translation>
    </message>
    <message>
        <source>update</source>
        <translation>การปรับ</translation>
    </message>
    <message>
        <source>vertical bar</source>
        <translation>ขีดตั้ง</translation>
    </message>
    <message>
        <source>within ε</source>
        <translation>ไม่เกิน ε</translation>
    </message>
    <message>
        <source>within ε = {epsilon}</source>
        <translation>ไม่เกิน ε = {epsilon}</translation>
    </message>
    <message>
        <source>wrong point</source>
        <translation>จุดที่ผิด</translation>
    </message>
    <message>
        <source>x of the corner</source>
        <translation>x ของมุม</translation>
    </message>
    <message>
        <source>x of the first point on the line</source>
        <translation>x ของจุดแรกบนเส้น</translation>
    </message>
    <message>
        <source>x of the second point on the line</source>
        <translation>x ของจุดที่สองบนเส้น</translation>
    </message>
    <message>
        <source>y of the corner</source>
        <translation>y ของมุม</translation>
    </message>
    <message>
        <source>y of the first point on the line</source>
        <translation>y ของจุดแรกบนเส้น</translation>
    </message>
    <message>
        <source>y of the second point on the line</source>
        <translation>y ของจุดที่สองบนเส้น</translation>
    </message>
    <message>
        <source>your guess</source>
        <translation>คำทายของคุณ</translation>
    </message>
    <message>
        <source>{formula}, fixed m, any n</source>
        <translation>{formula} m คงที่ ทุกค่า n</translation>
    </message>
    <message>
        <source>{name} exists already.</source>
        <translation>มี {name} อยู่แล้ว</translation>
    </message>
    <message>
        <source>{name} had changed on disk, and was opened again.</source>
        <translation>{name} ถูกแก้ไขจากที่อื่น จึงเปิดใหม่แล้ว</translation>
    </message>
    <message>
        <source>{name} has changed on disk since it was opened or saved here. Overwriting it loses that change.</source>
        <translation>{name} ถูกแก้ไขจากที่อื่น หลังจากเปิดหรือบันทึกที่นี่ หากเขียนทับ การแก้ไขนั้นจะหายไป</translation>
    </message>
    <message>
        <source>{n} cells defeat m</source>
        <translation>{n} ช่อง ก็เกินกำลัง m</translation>
    </message>
    <message>
        <source>δ allows it for {share} of samples at a fixed m; watching m grow finds more.</source>
        <translation>δ ยอมให้เกิดได้ {share} ของชุดที่ m คงที่ หากเฝ้าดู m เพิ่ม จะพบบ่อยกว่านั้น</translation>
    </message>
    <message>
        <source>δ, not promised</source>
        <translation>δ ยังไม่รับประกัน</translation>
    </message>
    <message>
        <source>ε, δ and the formula</source>
        <translation>ε, δ และสูตร</translation>
    </message>
    <message>
        <source>● The screen differs from this step.</source>
        <translation>● หน้าจอต่างจากขั้นนี้</translation>
    </message>
    <message>
        <source>● seen, {positive}     ○ seen, {negative}     × guessed wrongly</source>
        <translation>● เห็นแล้ว {positive}     ○ เห็นแล้ว {negative}     × ทายผิด</translation>
    </message>
    <message>
        <source>{low} to {high}</source>
        <translation>{low} ถึง {high}</translation>
    </message>
    <message>
        <source>probability of error &gt; {epsilon}</source>
        <translation>โอกาสผิดพลาด &gt; {epsilon}</translation>
    </message>
    <message>
        <source>{m} suffice</source>
        <translation>{m} ก็พอ</translation>
    </message>
    <message>
        <source>{name} must be a number between 0 and 1, such as 0.05, not “{text}”.</source>
        <translation>{name} ต้องเป็นจำนวนระหว่าง 0 กับ 1 เช่น 0.05 ไม่ใช่ “{text}”</translation>
    </message>
    <message>
        <source>{name} must be a number, such as 0.25, not “{text}”.</source>
        <translation>{name} ต้องเป็นจำนวน เช่น 0.25 ไม่ใช่ “{text}”</translation>
    </message>
    <message>
        <source>{name} must be a whole number from {least} to {most}.</source>
        <translation>{name} ต้องเป็นจำนวนเต็ม ตั้งแต่ {least} ถึง {most}</translation>
    </message>
    <message>
        <source>{n} times</source>
        <translation>{n} ครั้ง</translation>
    </message>
    <message>
        <source>{share} of samples</source>
        <translation>{share} ของชุดตัวอย่าง</translation>
    </message>
    <message>
        <source>{wrong} of {all} wrong</source>
        <translation>ผิด {wrong} จาก {all}</translation>
    </message>
    <message>
        <source>{wrong} of {n} cells are labelled wrongly.</source>
        <translation>ให้ label ผิด {wrong} จาก {n} ช่อง</translation>
    </message>
    <message>
        <source>✓ This sample is within ε.</source>
        <translation>✓ ชุดนี้ผิดพลาดไม่เกิน ε</translation>
    </message>
    <message>
        <source>✓ hit</source>
        <translation>✓ โดน</translation>
    </message>
    <message>
        <source>✗ This sample&apos;s error is above ε, and exceeds the {bound}.</source>
        <translation>✗ ชุดนี้ผิดพลาดเกิน ε และเกิน {bound}</translation>
    </message>
    <message>
        <source>✗ This sample&apos;s error is above ε, which δ allows for up to {share} of samples.</source>
        <translation>✗ ชุดนี้ผิดพลาดเกิน ε ซึ่ง δ ยอมให้เกิดได้ ไม่เกิน {share} ของชุดตัวอย่าง</translation>
    </message>
    <message>
        <source>✗ This sample&apos;s error is above ε.</source>
        <translation>✗ ชุดนี้ผิดพลาดเกิน ε</translation>
    </message>
    <message>
        <source>✗ This sample&apos;s error is above ε; the theorem asks for {m} random points.</source>
        <translation>✗ ชุดนี้ผิดพลาดเกิน ε ทฤษฎีบทต้องการจุดสุ่ม {m} จุด</translation>
    </message>
    <message>
        <source>✗ missed</source>
        <translation>✗ พลาด</translation>
    </message>
</context>
</TS>
