<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.10" name="fogline" columns="8" tilewidth="48" tileheight="128" tilecount="80">
 <tileoffset x="0" y="16" />
 <grid orientation="isometric" width="48" height="24" />
 <image source="fogline.png" width="384" height="1280" />
 <tile id="0">
  <properties>
   <property name="height" type="int" value="0" />
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="height" type="int" value="1" />
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="height" type="int" value="2" />
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="height" type="int" value="3" />
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="height" type="int" value="4" />
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="height" type="int" value="5" />
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="height" type="int" value="6" />
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="height" type="int" value="7" />
   <property name="terrain" value="grass" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="height" type="int" value="0" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="height" type="int" value="1" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="height" type="int" value="2" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="height" type="int" value="3" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="height" type="int" value="4" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="height" type="int" value="5" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="height" type="int" value="6" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="height" type="int" value="7" />
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="height" type="int" value="0" />
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="height" type="int" value="1" />
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="height" type="int" value="2" />
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="height" type="int" value="3" />
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="height" type="int" value="4" />
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="height" type="int" value="5" />
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="height" type="int" value="6" />
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="height" type="int" value="7" />
   <property name="terrain" value="sand" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="height" type="int" value="0" />
   <property name="terrain" value="bridge" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="height" type="int" value="1" />
   <property name="terrain" value="bridge" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="height" type="int" value="2" />
   <property name="terrain" value="bridge" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="height" type="int" value="3" />
   <property name="terrain" value="bridge" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="height" type="int" value="4" />
   <property name="terrain" value="bridge" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="height" type="int" value="5" />
   <property name="terrain" value="bridge" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="height" type="int" value="6" />
   <property name="terrain" value="bridge" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="height" type="int" value="7" />
   <property name="terrain" value="bridge" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="height" type="int" value="0" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="height" type="int" value="1" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="height" type="int" value="2" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="height" type="int" value="3" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="height" type="int" value="4" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="height" type="int" value="5" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="height" type="int" value="6" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="height" type="int" value="7" />
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="height" type="int" value="0" />
   <property name="terrain" value="ruins" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="height" type="int" value="1" />
   <property name="terrain" value="ruins" />
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="height" type="int" value="2" />
   <property name="terrain" value="ruins" />
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="height" type="int" value="3" />
   <property name="terrain" value="ruins" />
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="height" type="int" value="4" />
   <property name="terrain" value="ruins" />
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="height" type="int" value="5" />
   <property name="terrain" value="ruins" />
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="height" type="int" value="6" />
   <property name="terrain" value="ruins" />
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="height" type="int" value="7" />
   <property name="terrain" value="ruins" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="height" type="int" value="0" />
   <property name="terrain" value="shallows" />
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="height" type="int" value="1" />
   <property name="terrain" value="shallows" />
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="height" type="int" value="2" />
   <property name="terrain" value="shallows" />
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="height" type="int" value="3" />
   <property name="terrain" value="shallows" />
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="height" type="int" value="4" />
   <property name="terrain" value="shallows" />
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="height" type="int" value="5" />
   <property name="terrain" value="shallows" />
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="height" type="int" value="6" />
   <property name="terrain" value="shallows" />
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="height" type="int" value="7" />
   <property name="terrain" value="shallows" />
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="height" type="int" value="0" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="height" type="int" value="1" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="height" type="int" value="2" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="height" type="int" value="3" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="height" type="int" value="4" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="height" type="int" value="5" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="height" type="int" value="6" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="height" type="int" value="7" />
   <property name="terrain" value="water" />
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="height" type="int" value="0" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="height" type="int" value="1" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="height" type="int" value="2" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="height" type="int" value="3" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="height" type="int" value="4" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="height" type="int" value="5" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="height" type="int" value="6" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="height" type="int" value="7" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="height" type="int" value="0" />
   <property name="terrain" value="house" />
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="height" type="int" value="1" />
   <property name="terrain" value="house" />
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="height" type="int" value="2" />
   <property name="terrain" value="house" />
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="height" type="int" value="3" />
   <property name="terrain" value="house" />
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="height" type="int" value="4" />
   <property name="terrain" value="house" />
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="height" type="int" value="5" />
   <property name="terrain" value="house" />
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="height" type="int" value="6" />
   <property name="terrain" value="house" />
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="height" type="int" value="7" />
   <property name="terrain" value="house" />
  </properties>
 </tile>
</tileset>