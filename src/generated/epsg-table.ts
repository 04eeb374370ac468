/*!
 * Made by scripts/build-epsg-table.py from the database of PROJ 9.1.1 (MIT licence); crs/epsg.ts reads it.
 * It is derived from the EPSG Geodetic Parameter Dataset v10.076, which IOGP owns and provides as is, under the terms
 * at https://epsg.org/terms-of-use.html, and from Esri's definitions (ArcGIS Pro 3.0, Apache License 2.0).
 * Units are converted and datum shifts are merged, so this is not the EPSG Dataset itself.
 */
export const TABLE: string = `
C2000|/ British West Indies Grid|4600|19942
C2001|/ British West Indies Grid|4601|19942
C2002|/ British West Indies Grid|4602|19942
C2003|/ British West Indies Grid|4603|19942
C2004|/ British West Indies Grid|4604|19942
C2005|/ British West Indies Grid|4605|19942
C2006|/ British West Indies Grid|4606|19942
C2007|St. Vincent 45 / British West Indies Grid|4607|19942
C2008|/ SCoPQ zone 2|4609|17700
C2009|/ SCoPQ zone 3|4609|17703
C2010|/ SCoPQ zone 4|4609|17704
C2011|/ SCoPQ zone 5|4609|17705
C2012|/ SCoPQ zone 6|4609|17706
C2013|/ SCoPQ zone 7|4609|17707
C2014|/ SCoPQ zone 8|4609|17708
C2015|/ SCoPQ zone 9|4609|17709
C2016|/ SCoPQ zone 10|4609|17710
C2017|/ MTM zone 8|4608|17708
C2018|/ MTM zone 9|4608|17709
C2019|/ MTM zone 10|4608|17710
C2020|/ MTM zone 11|4608|17711
C2021|/ MTM zone 12|4608|17712
C2022|/ MTM zone 13|4608|17713
C2023|/ MTM zone 14|4608|17714
C2024|/ MTM zone 15|4608|17715
C2025|/ MTM zone 16|4608|17716
C2026|/ MTM zone 17|4608|17717
C2027|/ UTM zone 15N|4608|16015
C2028|/ UTM zone 16N|4608|16016
C2029|/ UTM zone 17N|4608|16017
C2030|/ UTM zone 18N|4608|16018
C2031|/ UTM zone 17N|4609|16017
C2032|/ UTM zone 18N|4609|16018
C2033|/ UTM zone 19N|4609|16019
C2034|/ UTM zone 20N|4609|16020
C2035|/ UTM zone 21N|4609|16021
C2036|/ New Brunswick Stereo|4140|19946
C2037|/ UTM zone 19N|4140|16019
C2038|/ UTM zone 20N|4140|16020
C2039|/ Israeli TM Grid|4141|18204
C2040|/ UTM zone 30N|4142|16030
C2041|/ UTM zone 30N|4143|16030
C2042|/ UTM zone 29N|4142|16029
C2043|/ UTM zone 29N|4143|16029
C2044|/ Gauss-Kruger zone 18|4147|16218
C2045|/ Gauss-Kruger zone 19|4147|16219
C2046|/ Lo15|4148|17515
C2047|/ Lo17|4148|17517
C2048|/ Lo19|4148|17519
C2049|/ Lo21|4148|17521
C2050|/ Lo23|4148|17523
C2051|/ Lo25|4148|17525
C2052|/ Lo27|4148|17527
C2053|/ Lo29|4148|17529
C2054|/ Lo31|4148|17531
C2055|/ Lo33|4148|17533
C2056|/ LV95|4150|19950
C2057|/ Nakhl e Taqi|4153|19951
C2058|/ UTM zone 38N|4154|16038
C2059|/ UTM zone 39N|4154|16039
C2060|/ UTM zone 40N|4154|16040
C2061|/ UTM zone 41N|4154|16041
C2062|/ Spain LCC|4903|19921
C2063|Dabola 1981 / UTM zone 28N|4315|16028
C2064|Dabola 1981 / UTM zone 29N|4315|16029
C2065|/ Krovak|4818|19952|1|south
C2066|/ Tobago Grid|4157|19924|0.201166195164
C2067|/ UTM zone 20N|4158|16020
C2068|/ Libya zone 5|4159|18240
C2069|/ Libya zone 6|4159|18241
C2070|/ Libya zone 7|4159|18242
C2071|/ Libya zone 8|4159|18243
C2072|/ Libya zone 9|4159|18244
C2073|/ Libya zone 10|4159|18245
C2074|/ Libya zone 11|4159|18246
C2075|/ Libya zone 12|4159|18247
C2076|/ Libya zone 13|4159|18248
C2077|/ UTM zone 32N|4159|16032
C2078|/ UTM zone 33N|4159|16033
C2079|/ UTM zone 34N|4159|16034
C2080|/ UTM zone 35N|4159|16035
C2081|/ Argentina 2|4160|18032
C2082|/ Argentina 2|4161|18032
C2083|/ Argentina 2|4254|18032
C2084|/ UTM zone 19S|4254|16119
C2085|/ Cuba Norte|4267|18061
C2086|/ Cuba Sur|4267|18062
C2087|/ TM 12 NE|4159|16412
C2088|/ TM 11 NE|4223|16411
C2089|/ UTM zone 38N|4163|16038
C2090|/ UTM zone 39N|4163|16039
C2091|/ Gauss Kruger zone 8|4164|16208
C2092|/ Gauss Kruger zone 9|4164|16209
C2093|/ GK 106 NE|4147|16586
C2094|/ TM 106 NE|4324|16506
C2095|/ UTM zone 28N|4165|16028
C2096|/ East Belt|4162|18251
C2097|/ Central Belt|4162|18252
C2098|/ West Belt|4162|18253
C2099|/ Qatar Grid|4286|19953
C2100|/ Greek Grid|4121|19930
C2101|/ Maracaibo Grid M1|4249|18260
C2102|/ Maracaibo Grid|4249|18261
C2103|/ Maracaibo Grid M3|4249|18262
C2104|/ Maracaibo La Rosa Grid|4249|18263
C2105|/ Mount Eden 2000|4167|17931
C2106|/ Bay of Plenty 2000|4167|17932
C2107|/ Poverty Bay 2000|4167|17933
C2108|/ Hawkes Bay 2000|4167|17934
C2109|/ Taranaki 2000|4167|17935
C2110|/ Tuhirangi 2000|4167|17936
C2111|/ Wanganui 2000|4167|17937
C2112|/ Wairarapa 2000|4167|17938
C2113|/ Wellington 2000|4167|17939
C2114|/ Collingwood 2000|4167|17940
C2115|/ Nelson 2000|4167|17941
C2116|/ Karamea 2000|4167|17942
C2117|/ Buller 2000|4167|17943
C2118|/ Grey 2000|4167|17944
C2119|/ Amuri 2000|4167|17945
C2120|/ Marlborough 2000|4167|17946
C2121|/ Hokitika 2000|4167|17947
C2122|/ Okarito 2000|4167|17948
C2123|/ Jacksons Bay 2000|4167|17949
C2124|/ Mount Pleasant 2000|4167|17950
C2125|/ Gawler 2000|4167|17951
C2126|/ Timaru 2000|4167|17952
C2127|/ Lindis Peak 2000|4167|17953
C2128|/ Mount Nicholas 2000|4167|17954
C2129|/ Mount York 2000|4167|17955
C2130|/ Observation Point 2000|4167|17956
C2131|/ North Taieri 2000|4167|17957
C2132|/ Bluff 2000|4167|17958
C2133|/ UTM zone 58S|4167|16158
C2134|/ UTM zone 59S|4167|16159
C2135|/ UTM zone 60S|4167|16160
C2136|/ Ghana National Grid|4168|19959|0.304799710181509
C2137|/ TM 1 NW|4168|17001
C2138|/ Quebec Lambert|4609|19944
C2139|/ SCoPQ zone 2|4140|17700
C2140|/ MTM zone 3|4140|17703
C2141|/ MTM zone 4|4140|17704
C2142|/ MTM zone 5|4140|17705
C2143|/ MTM zone 6|4140|17706
C2144|/ MTM zone 7|4140|17707
C2145|/ MTM zone 8|4140|17708
C2146|/ MTM zone 9|4140|17709
C2147|/ MTM zone 10|4140|17710
C2148|/ UTM zone 21N|4140|16021
C2149|/ UTM zone 18N|4140|16018
C2150|/ UTM zone 17N|4140|16017
C2151|/ UTM zone 13N|4140|16013
C2152|/ UTM zone 12N|4140|16012
C2153|/ UTM zone 11N|4140|16011
C2154|/ Lambert-93|4171|18085
C2155|/ American Samoa Lambert|4169|15300|0.304800609601219
C2156|/ UTM zone 59S|4152|16159
C2157|/ Irish Transverse Mercator|4173|19962
C2158|/ UTM zone 29N|4173|16029
C2159|/ New Colony Grid|4174|19963|0.304799710181509
C2160|/ New War Office Grid|4174|19964|0.304799710181509
C2161|/ UTM zone 28N|4175|16028
C2162|/ UTM zone 29N|4175|16029
C2163|US National Atlas Equal Area|4052|3899
C2164|/ TM 5 NW|4142|17005
C2165|/ TM 5 NW|4143|17005
C2166|/ Gauss Kruger zone 3|4178|16263
C2167|/ Gauss Kruger zone 4|4178|16264
C2168|/ Gauss Kruger zone 5|4178|16265
C2169|/ Luxembourg TM|4181|19966
C2170|/ Slovenia Grid|4312|19967
C2171|/ Poland zone I|4179|18281
C2172|/ Poland zone II|4179|18282
C2173|/ Poland zone III|4179|18283
C2174|/ Poland zone IV|4179|18284
C2175|/ Poland zone V|4179|18285
C2176|/ CS2000/15|9702|18305
C2177|/ CS2000/18|9702|18306
C2178|/ CS2000/21|9702|18307
C2179|/ CS2000/24|9702|18308
C2180|/ CS92|9702|18300
C2181|ED_1950_Turkey_9|4230|-1
C2182|ED_1950_Turkey_10|4230|-2
C2183|ED_1950_Turkey_11|4230|-3
C2184|ED_1950_Turkey_12|4230|-4
C2185|ED_1950_Turkey_13|4230|-5
C2186|ED_1950_Turkey_14|4230|-6
C2187|ED_1950_Turkey_15|4230|-7
C2188|/ UTM zone 25N|4182|16025
C2189|/ UTM zone 26N|4183|16026
C2190|/ UTM zone 26N|4184|16026
C2191|/ UTM zone 28N|4185|16028
C2192|/ France EuroLambert|4230|18086
C2193|/ New Zealand Transverse Mercator 2000|4167|19971
C2194|/ American Samoa Lambert|4169|15301|0.304800609601219
C2195|/ UTM zone 2S|4152|16102
C2196|/ Kp2000 Jutland|4258|18401
C2197|/ Kp2000 Zealand|4258|18402
C2198|/ Kp2000 Bornholm|4258|18403
C2199|/ Gauss Kruger zone 4|4191|16204
C2200|/ New Brunswick Stereographic (ATS77)|4122|19945
C2201|/ UTM zone 18N|4189|16018
C2202|/ UTM zone 19N|4189|16019
C2203|/ UTM zone 20N|4189|16020
C2204|/ Tennessee|4267|15302|0.304800609601219
C2205|/ Kentucky North|4269|15303
C2206|/ 3-degree Gauss-Kruger zone 9|4230|16269
C2207|/ 3-degree Gauss-Kruger zone 10|4230|16270
C2208|/ 3-degree Gauss-Kruger zone 11|4230|16271
C2209|/ 3-degree Gauss-Kruger zone 12|4230|16272
C2210|/ 3-degree Gauss-Kruger zone 13|4230|16273
C2211|/ 3-degree Gauss-Kruger zone 14|4230|16274
C2212|/ 3-degree Gauss-Kruger zone 15|4230|16275
C2213|/ TM 30 NE|4258|16430
C2214|/ AOF west|4192|18415
C2215|/ UTM zone 32N|4193|16032
C2216|/ UTM zone 22N|4194|16022
C2217|/ UTM zone 23N|4194|16023
C2218|/ Greenland zone 5 east|4195|18425
C2219|/ UTM zone 19N|4122|16019
C2220|/ UTM zone 20N|4122|16020
C2221|/ Greenland zone 6 east|4195|18426
C2222|/ Arizona East (ft)|4269|15304|0.3048
C2223|/ Arizona Central (ft)|4269|15305|0.3048
C2224|/ Arizona West (ft)|4269|15306|0.3048
C2225|/ California zone 1 (ftUS)|4269|15307|0.304800609601219
C2226|/ California zone 2 (ftUS)|4269|15308|0.304800609601219
C2227|/ California zone 3 (ftUS)|4269|15309|0.304800609601219
C2228|/ California zone 4 (ftUS)|4269|15310|0.304800609601219
C2229|/ California zone 5 (ftUS)|4269|15311|0.304800609601219
C2230|/ California zone 6 (ftUS)|4269|15312|0.304800609601219
C2231|/ Colorado North (ftUS)|4269|15313|0.304800609601219
C2232|/ Colorado Central (ftUS)|4269|15314|0.304800609601219
C2233|/ Colorado South (ftUS)|4269|15315|0.304800609601219
C2234|/ Connecticut (ftUS)|4269|15316|0.304800609601219
C2235|/ Delaware (ftUS)|4269|15317|0.304800609601219
C2236|/ Florida East (ftUS)|4269|15318|0.304800609601219
C2237|/ Florida West (ftUS)|4269|15319|0.304800609601219
C2238|/ Florida North (ftUS)|4269|15320|0.304800609601219
C2239|/ Georgia East (ftUS)|4269|15321|0.304800609601219
C2240|/ Georgia West (ftUS)|4269|15322|0.304800609601219
C2241|/ Idaho East (ftUS)|4269|15323|0.304800609601219
C2242|/ Idaho Central (ftUS)|4269|15324|0.304800609601219
C2243|/ Idaho West (ftUS)|4269|15325|0.304800609601219
C2244|/ Indiana East (ftUS)|4269|15326|0.304800609601219
C2245|/ Indiana West (ftUS)|4269|15327|0.304800609601219
C2246|/ Kentucky North (ftUS)|4269|15328|0.304800609601219
C2247|/ Kentucky South (ftUS)|4269|15329|0.304800609601219
C2248|/ Maryland (ftUS)|4269|15330|0.304800609601219
C2249|/ Massachusetts Mainland (ftUS)|4269|15331|0.304800609601219
C2250|/ Massachusetts Island (ftUS)|4269|15332|0.304800609601219
C2251|/ Michigan North (ft)|4269|15333|0.3048
C2252|/ Michigan Central (ft)|4269|15334|0.3048
C2253|/ Michigan South (ft)|4269|15335|0.3048
C2254|/ Mississippi East (ftUS)|4269|15336|0.304800609601219
C2255|/ Mississippi West (ftUS)|4269|15337|0.304800609601219
C2256|/ Montana (ft)|4269|15338|0.3048
C2257|/ New Mexico East (ftUS)|4269|15339|0.304800609601219
C2258|/ New Mexico Central (ftUS)|4269|15340|0.304800609601219
C2259|/ New Mexico West (ftUS)|4269|15341|0.304800609601219
C2260|/ New York East (ftUS)|4269|15342|0.304800609601219
C2261|/ New York Central (ftUS)|4269|15343|0.304800609601219
C2262|/ New York West (ftUS)|4269|15344|0.304800609601219
C2263|/ New York Long Island (ftUS)|4269|15345|0.304800609601219
C2264|/ North Carolina (ftUS)|4269|15346|0.304800609601219
C2265|/ North Dakota North (ft)|4269|15347|0.3048
C2266|/ North Dakota South (ft)|4269|15348|0.3048
C2267|/ Oklahoma North (ftUS)|4269|15349|0.304800609601219
C2268|/ Oklahoma South (ftUS)|4269|15350|0.304800609601219
C2269|/ Oregon North (ft)|4269|15351|0.3048
C2270|/ Oregon South (ft)|4269|15352|0.3048
C2271|/ Pennsylvania North (ftUS)|4269|15353|0.304800609601219
C2272|/ Pennsylvania South (ftUS)|4269|15354|0.304800609601219
C2273|/ South Carolina (ft)|4269|15355|0.3048
C2274|/ Tennessee (ftUS)|4269|15356|0.304800609601219
C2275|/ Texas North (ftUS)|4269|15357|0.304800609601219
C2276|/ Texas North Central (ftUS)|4269|15358|0.304800609601219
C2277|/ Texas Central (ftUS)|4269|15359|0.304800609601219
C2278|/ Texas South Central (ftUS)|4269|15360|0.304800609601219
C2279|/ Texas South (ftUS)|4269|15361|0.304800609601219
C2280|/ Utah North (ft)|4269|15362|0.3048
C2281|/ Utah Central (ft)|4269|15363|0.3048
C2282|/ Utah South (ft)|4269|15364|0.3048
C2283|/ Virginia North (ftUS)|4269|15365|0.304800609601219
C2284|/ Virginia South (ftUS)|4269|15366|0.304800609601219
C2285|/ Washington North (ftUS)|4269|15367|0.304800609601219
C2286|/ Washington South (ftUS)|4269|15368|0.304800609601219
C2287|/ Wisconsin North (ftUS)|4269|15369|0.304800609601219
C2288|/ Wisconsin Central (ftUS)|4269|15370|0.304800609601219
C2289|/ Wisconsin South (ftUS)|4269|15371|0.304800609601219
C2290|/ Prince Edward Isl. Stereographic (ATS77)|4122|19933
C2291|NAD83(CSRS98) / Prince Edward Isl. Stereographic (NAD83)|4122|19960
C2292|/ Prince Edward Isl. Stereographic (NAD83)|4140|19960
C2294|/ MTM Nova Scotia zone 4|4122|17794
C2295|/ MTM Nova Scotia zone 5|4122|17795
C2296|/ Greenland zone 7 east|4196|18427
C2297|/ Greenland zone 1 east|4194|18421
C2298|/ Greenland zone 2 east|4194|18422
C2299|/ Greenland zone 2 west|4194|18432
C2300|/ Greenland zone 3 east|4194|18423
C2301|/ Greenland zone 3 west|4194|18433
C2302|/ Greenland zone 4 east|4194|18424
C2303|/ Greenland zone 4 west|4194|18434
C2304|/ Greenland zone 5 west|4194|18435
C2305|/ Greenland zone 6 west|4194|18436
C2306|/ Greenland zone 7 west|4194|18437
C2307|/ Greenland zone 8 east|4194|18428
C2308|/ TM 109 SE|4211|16709
C2309|/ TM 116 SE|4326|16716
C2310|/ TM 132 SE|4326|16732
C2311|/ TM 6 NE|4326|16406
C2312|/ UTM zone 33N|4197|16033
C2313|/ UTM zone 33N|4198|16033
C2314|/ Trinidad Grid (ftCla)|4302|19975|0.3047972654
C2315|/ UTM zone 19S|4221|16119
C2316|/ UTM zone 20S|4221|16120
C2317|/ ICN Regional|4248|19976
C2318|/ Aramco Lambert|4204|19977
C2319|/ TM27|4230|16305
C2320|/ TM30|4230|16370
C2321|/ TM33|4230|16306
C2322|/ TM36|4230|16372
C2323|/ TM39|4230|16307
C2324|/ TM42|4230|16374
C2325|/ TM45|4230|16308
C2326|Hong Kong 1980 Grid System|4611|19978
C2327|/ Gauss-Kruger zone 13|4610|16213
C2328|/ Gauss-Kruger zone 14|4610|16214
C2329|/ Gauss-Kruger zone 15|4610|16215
C2330|/ Gauss-Kruger zone 16|4610|16216
C2331|/ Gauss-Kruger zone 17|4610|16217
C2332|/ Gauss-Kruger zone 18|4610|16218
C2333|/ Gauss-Kruger zone 19|4610|16219
C2334|/ Gauss-Kruger zone 20|4610|16220
C2335|/ Gauss-Kruger zone 21|4610|16221
C2336|/ Gauss-Kruger zone 22|4610|16222
C2337|/ Gauss-Kruger zone 23|4610|16223
C2338|/ Gauss-Kruger CM 75E|4610|16313
C2339|/ Gauss-Kruger CM 81E|4610|16314
C2340|/ Gauss-Kruger CM 87E|4610|16315
C2341|/ Gauss-Kruger CM 93E|4610|16316
C2342|/ Gauss-Kruger CM 99E|4610|16317
C2343|/ Gauss-Kruger CM 105E|4610|16318
C2344|/ Gauss-Kruger CM 111E|4610|16319
C2345|/ Gauss-Kruger CM 117E|4610|16320
C2346|/ Gauss-Kruger CM 123E|4610|16321
C2347|/ Gauss-Kruger CM 129E|4610|16322
C2348|/ Gauss-Kruger CM 135E|4610|16323
C2349|/ 3-degree Gauss-Kruger zone 25|4610|16285
C2350|/ 3-degree Gauss-Kruger zone 26|4610|16286
C2351|/ 3-degree Gauss-Kruger zone 27|4610|16287
C2352|/ 3-degree Gauss-Kruger zone 28|4610|16288
C2353|/ 3-degree Gauss-Kruger zone 29|4610|16289
C2354|/ 3-degree Gauss-Kruger zone 30|4610|16290
C2355|/ 3-degree Gauss-Kruger zone 31|4610|16291
C2356|/ 3-degree Gauss-Kruger zone 32|4610|16292
C2357|/ 3-degree Gauss-Kruger zone 33|4610|16293
C2358|/ 3-degree Gauss-Kruger zone 34|4610|16294
C2359|/ 3-degree Gauss-Kruger zone 35|4610|16295
C2360|/ 3-degree Gauss-Kruger zone 36|4610|16296
C2361|/ 3-degree Gauss-Kruger zone 37|4610|16297
C2362|/ 3-degree Gauss-Kruger zone 38|4610|16298
C2363|/ 3-degree Gauss-Kruger zone 39|4610|16299
C2364|/ 3-degree Gauss-Kruger zone 40|4610|16070
C2365|/ 3-degree Gauss-Kruger zone 41|4610|16071
C2366|/ 3-degree Gauss-Kruger zone 42|4610|16072
C2367|/ 3-degree Gauss-Kruger zone 43|4610|16073
C2368|/ 3-degree Gauss-Kruger zone 44|4610|16074
C2369|/ 3-degree Gauss-Kruger zone 45|4610|16075
C2370|/ 3-degree Gauss-Kruger CM 75E|4610|16313
C2371|/ 3-degree Gauss-Kruger CM 78E|4610|16386
C2372|/ 3-degree Gauss-Kruger CM 81E|4610|16314
C2373|/ 3-degree Gauss-Kruger CM 84E|4610|16388
C2374|/ 3-degree Gauss-Kruger CM 87E|4610|16315
C2375|/ 3-degree Gauss-Kruger CM 90E|4610|16390
C2376|/ 3-degree Gauss-Kruger CM 93E|4610|16316
C2377|/ 3-degree Gauss-Kruger CM 96E|4610|16392
C2378|/ 3-degree Gauss-Kruger CM 99E|4610|16317
C2379|/ 3-degree Gauss-Kruger CM 102E|4610|16394
C2380|/ 3-degree Gauss-Kruger CM 105E|4610|16318
C2381|/ 3-degree Gauss-Kruger CM 108E|4610|16396
C2382|/ 3-degree Gauss-Kruger CM 111E|4610|16319
C2383|/ 3-degree Gauss-Kruger CM 114E|4610|16398
C2384|/ 3-degree Gauss-Kruger CM 117E|4610|16320
C2385|/ 3-degree Gauss-Kruger CM 120E|4610|16170
C2386|/ 3-degree Gauss-Kruger CM 123E|4610|16321
C2387|/ 3-degree Gauss-Kruger CM 126E|4610|16172
C2388|/ 3-degree Gauss-Kruger CM 129E|4610|16322
C2389|/ 3-degree Gauss-Kruger CM 132E|4610|16174
C2390|/ 3-degree Gauss-Kruger CM 135E|4610|16323
C2391|/ Finland zone 1|4123|18191
C2392|/ Finland zone 2|4123|18192
C2393|/ Finland Uniform Coordinate System|4123|18193
C2394|/ Finland zone 4|4123|18194
C2395|/ Gauss-Kruger zone 8|4164|16208
C2396|/ Gauss-Kruger zone 9|4164|16209
C2397|/ 3-degree Gauss-Kruger zone 3|4178|16263
C2398|/ 3-degree Gauss-Kruger zone 4|4178|16264
C2399|/ 3-degree Gauss-Kruger zone 5|4178|16265
C2400|RT90 2.5 gon W|4124|19929
C2401|/ 3-degree Gauss-Kruger zone 25|4214|16285
C2402|/ 3-degree Gauss-Kruger zone 26|4214|16286
C2403|/ 3-degree Gauss-Kruger zone 27|4214|16287
C2404|/ 3-degree Gauss-Kruger zone 28|4214|16288
C2405|/ 3-degree Gauss-Kruger zone 29|4214|16289
C2406|/ 3-degree Gauss-Kruger zone 30|4214|16290
C2407|/ 3-degree Gauss-Kruger zone 31|4214|16291
C2408|/ 3-degree Gauss-Kruger zone 32|4214|16292
C2409|/ 3-degree Gauss-Kruger zone 33|4214|16293
C2410|/ 3-degree Gauss-Kruger zone 34|4214|16294
C2411|/ 3-degree Gauss-Kruger zone 35|4214|16295
C2412|/ 3-degree Gauss-Kruger zone 36|4214|16296
C2413|/ 3-degree Gauss-Kruger zone 37|4214|16297
C2414|/ 3-degree Gauss-Kruger zone 38|4214|16298
C2415|/ 3-degree Gauss-Kruger zone 39|4214|16299
C2416|/ 3-degree Gauss-Kruger zone 40|4214|16070
C2417|/ 3-degree Gauss-Kruger zone 41|4214|16071
C2418|/ 3-degree Gauss-Kruger zone 42|4214|16072
C2419|/ 3-degree Gauss-Kruger zone 43|4214|16073
C2420|/ 3-degree Gauss-Kruger zone 44|4214|16074
C2421|/ 3-degree Gauss-Kruger zone 45|4214|16075
C2422|/ 3-degree Gauss-Kruger CM 75E|4214|16313
C2423|/ 3-degree Gauss-Kruger CM 78E|4214|16386
C2424|/ 3-degree Gauss-Kruger CM 81E|4214|16314
C2425|/ 3-degree Gauss-Kruger CM 84E|4214|16388
C2426|/ 3-degree Gauss-Kruger CM 87E|4214|16315
C2427|/ 3-degree Gauss-Kruger CM 90E|4214|16390
C2428|/ 3-degree Gauss-Kruger CM 93E|4214|16316
C2429|/ 3-degree Gauss-Kruger CM 96E|4214|16392
C2430|/ 3-degree Gauss-Kruger CM 99E|4214|16317
C2431|/ 3-degree Gauss-Kruger CM 102E|4214|16394
C2432|/ 3-degree Gauss-Kruger CM 105E|4214|16318
C2433|/ 3-degree Gauss-Kruger CM 108E|4214|16396
C2434|/ 3-degree Gauss-Kruger CM 111E|4214|16319
C2435|/ 3-degree Gauss-Kruger CM 114E|4214|16398
C2436|/ 3-degree Gauss-Kruger CM 117E|4214|16320
C2437|/ 3-degree Gauss-Kruger CM 120E|4214|16170
C2438|/ 3-degree Gauss-Kruger CM 123E|4214|16321
C2439|/ 3-degree Gauss-Kruger CM 126E|4214|16172
C2440|/ 3-degree Gauss-Kruger CM 129E|4214|16322
C2441|/ 3-degree Gauss-Kruger CM 132E|4214|16174
C2442|/ 3-degree Gauss-Kruger CM 135E|4214|16323
C2443|/ Japan Plane Rectangular CS I|4612|17801
C2444|/ Japan Plane Rectangular CS II|4612|17802
C2445|/ Japan Plane Rectangular CS III|4612|17803
C2446|/ Japan Plane Rectangular CS IV|4612|17804
C2447|/ Japan Plane Rectangular CS V|4612|17805
C2448|/ Japan Plane Rectangular CS VI|4612|17806
C2449|/ Japan Plane Rectangular CS VII|4612|17807
C2450|/ Japan Plane Rectangular CS VIII|4612|17808
C2451|/ Japan Plane Rectangular CS IX|4612|17809
C2452|/ Japan Plane Rectangular CS X|4612|17810
C2453|/ Japan Plane Rectangular CS XI|4612|17811
C2454|/ Japan Plane Rectangular CS XII|4612|17812
C2455|/ Japan Plane Rectangular CS XIII|4612|17813
C2456|/ Japan Plane Rectangular CS XIV|4612|17814
C2457|/ Japan Plane Rectangular CS XV|4612|17815
C2458|/ Japan Plane Rectangular CS XVI|4612|17816
C2459|/ Japan Plane Rectangular CS XVII|4612|17817
C2460|/ Japan Plane Rectangular CS XVIII|4612|17818
C2461|/ Japan Plane Rectangular CS XIX|4612|17819
C2462|/ Gauss-Kruger zone 4|4191|16204
C2463|/ Gauss-Kruger CM 21E|4200|16304
C2464|/ Gauss-Kruger CM 27E|4200|16305
C2465|/ Gauss-Kruger CM 33E|4200|16306
C2466|/ Gauss-Kruger CM 39E|4200|16307
C2467|/ Gauss-Kruger CM 45E|4200|16308
C2468|/ Gauss-Kruger CM 51E|4200|16309
C2469|/ Gauss-Kruger CM 57E|4200|16310
C2470|/ Gauss-Kruger CM 63E|4200|16311
C2471|/ Gauss-Kruger CM 69E|4200|16312
C2472|/ Gauss-Kruger CM 75E|4200|16313
C2473|/ Gauss-Kruger CM 81E|4200|16314
C2474|/ Gauss-Kruger CM 87E|4200|16315
C2475|/ Gauss-Kruger CM 93E|4200|16316
C2476|/ Gauss-Kruger CM 99E|4200|16317
C2477|/ Gauss-Kruger CM 105E|4200|16318
C2478|/ Gauss-Kruger CM 111E|4200|16319
C2479|/ Gauss-Kruger CM 117E|4200|16320
C2480|/ Gauss-Kruger CM 123E|4200|16321
C2481|/ Gauss-Kruger CM 129E|4200|16322
C2482|/ Gauss-Kruger CM 135E|4200|16323
C2483|/ Gauss-Kruger CM 141E|4200|16324
C2484|/ Gauss-Kruger CM 147E|4200|16325
C2485|/ Gauss-Kruger CM 153E|4200|16326
C2486|/ Gauss-Kruger CM 159E|4200|16327
C2487|/ Gauss-Kruger CM 165E|4200|16328
C2488|/ Gauss-Kruger CM 171E|4200|16329
C2489|/ Gauss-Kruger CM 177E|4200|16330
C2490|/ Gauss-Kruger CM 177W|4200|16331
C2491|/ Gauss-Kruger CM 171W|4200|16332
C2492|/ Gauss-Kruger CM 9E|4284|16302
C2493|/ Gauss-Kruger CM 15E|4284|16303
C2494|/ Gauss-Kruger CM 21E|4284|16304
C2495|/ Gauss-Kruger CM 27E|4284|16305
C2496|/ Gauss-Kruger CM 33E|4284|16306
C2497|/ Gauss-Kruger CM 39E|4284|16307
C2498|/ Gauss-Kruger CM 45E|4284|16308
C2499|/ Gauss-Kruger CM 51E|4284|16309
C2500|/ Gauss-Kruger CM 57E|4284|16310
C2501|/ Gauss-Kruger CM 63E|4284|16311
C2502|/ Gauss-Kruger CM 69E|4284|16312
C2503|/ Gauss-Kruger CM 75E|4284|16313
C2504|/ Gauss-Kruger CM 81E|4284|16314
C2505|/ Gauss-Kruger CM 87E|4284|16315
C2506|/ Gauss-Kruger CM 93E|4284|16316
C2507|/ Gauss-Kruger CM 99E|4284|16317
C2508|/ Gauss-Kruger CM 105E|4284|16318
C2509|/ Gauss-Kruger CM 111E|4284|16319
C2510|/ Gauss-Kruger CM 117E|4284|16320
C2511|/ Gauss-Kruger CM 123E|4284|16321
C2512|/ Gauss-Kruger CM 129E|4284|16322
C2513|/ Gauss-Kruger CM 135E|4284|16323
C2514|/ Gauss-Kruger CM 141E|4284|16324
C2515|/ Gauss-Kruger CM 147E|4284|16325
C2516|/ Gauss-Kruger CM 153E|4284|16326
C2517|/ Gauss-Kruger CM 159E|4284|16327
C2518|/ Gauss-Kruger CM 165E|4284|16328
C2519|/ Gauss-Kruger CM 171E|4284|16329
C2520|/ Gauss-Kruger CM 177E|4284|16330
C2521|/ Gauss-Kruger CM 177W|4284|16331
C2522|/ Gauss-Kruger CM 171W|4284|16332
C2523|/ 3-degree Gauss-Kruger zone 7|4284|16267
C2524|/ 3-degree Gauss-Kruger zone 8|4284|16268
C2525|/ 3-degree Gauss-Kruger zone 9|4284|16269
C2526|/ 3-degree Gauss-Kruger zone 10|4284|16270
C2527|/ 3-degree Gauss-Kruger zone 11|4284|16271
C2528|/ 3-degree Gauss-Kruger zone 12|4284|16272
C2529|/ 3-degree Gauss-Kruger zone 13|4284|16273
C2530|/ 3-degree Gauss-Kruger zone 14|4284|16274
C2531|/ 3-degree Gauss-Kruger zone 15|4284|16275
C2532|/ 3-degree Gauss-Kruger zone 16|4284|16276
C2533|/ 3-degree Gauss-Kruger zone 17|4284|16277
C2534|/ 3-degree Gauss-Kruger zone 18|4284|16278
C2535|/ 3-degree Gauss-Kruger zone 19|4284|16279
C2536|/ 3-degree Gauss-Kruger zone 20|4284|16280
C2537|/ 3-degree Gauss-Kruger zone 21|4284|16281
C2538|/ 3-degree Gauss-Kruger zone 22|4284|16282
C2539|/ 3-degree Gauss-Kruger zone 23|4284|16283
C2540|/ 3-degree Gauss-Kruger zone 24|4284|16284
C2541|/ 3-degree Gauss-Kruger zone 25|4284|16285
C2542|/ 3-degree Gauss-Kruger zone 26|4284|16286
C2543|/ 3-degree Gauss-Kruger zone 27|4284|16287
C2544|/ 3-degree Gauss-Kruger zone 28|4284|16288
C2545|/ 3-degree Gauss-Kruger zone 29|4284|16289
C2546|/ 3-degree Gauss-Kruger zone 30|4284|16290
C2547|/ 3-degree Gauss-Kruger zone 31|4284|16291
C2548|/ 3-degree Gauss-Kruger zone 32|4284|16292
C2549|/ 3-degree Gauss-Kruger zone 33|4284|16293
C2550|/ UTM zone 50S|4125|16150
C2551|/ 3-degree Gauss-Kruger zone 34|4284|16294
C2552|/ 3-degree Gauss-Kruger zone 35|4284|16295
C2553|/ 3-degree Gauss-Kruger zone 36|4284|16296
C2554|/ 3-degree Gauss-Kruger zone 37|4284|16297
C2555|/ 3-degree Gauss-Kruger zone 38|4284|16298
C2556|/ 3-degree Gauss-Kruger zone 39|4284|16299
C2557|/ 3-degree Gauss-Kruger zone 40|4284|16070
C2558|/ 3-degree Gauss-Kruger zone 41|4284|16071
C2559|/ 3-degree Gauss-Kruger zone 42|4284|16072
C2560|/ 3-degree Gauss-Kruger zone 43|4284|16073
C2561|/ 3-degree Gauss-Kruger zone 44|4284|16074
C2562|/ 3-degree Gauss-Kruger zone 45|4284|16075
C2563|/ 3-degree Gauss-Kruger zone 46|4284|16076
C2564|/ 3-degree Gauss-Kruger zone 47|4284|16077
C2565|/ 3-degree Gauss-Kruger zone 48|4284|16078
C2566|/ 3-degree Gauss-Kruger zone 49|4284|16079
C2567|/ 3-degree Gauss-Kruger zone 50|4284|16080
C2568|/ 3-degree Gauss-Kruger zone 51|4284|16081
C2569|/ 3-degree Gauss-Kruger zone 52|4284|16082
C2570|/ 3-degree Gauss-Kruger zone 53|4284|16083
C2571|/ 3-degree Gauss-Kruger zone 54|4284|16084
C2572|/ 3-degree Gauss-Kruger zone 55|4284|16085
C2573|/ 3-degree Gauss-Kruger zone 56|4284|16086
C2574|/ 3-degree Gauss-Kruger zone 57|4284|16087
C2575|/ 3-degree Gauss-Kruger zone 58|4284|16088
C2576|/ 3-degree Gauss-Kruger zone 59|4284|16089
C2577|/ 3-degree Gauss-Kruger zone 60|4284|16090
C2578|/ 3-degree Gauss-Kruger zone 61|4284|16091
C2579|/ 3-degree Gauss-Kruger zone 62|4284|16092
C2580|/ 3-degree Gauss-Kruger zone 63|4284|16093
C2581|/ 3-degree Gauss-Kruger zone 64|4284|16094
C2582|/ 3-degree Gauss-Kruger CM 21E|4284|16304
C2583|/ 3-degree Gauss-Kruger CM 24E|4284|16368
C2584|/ 3-degree Gauss-Kruger CM 27E|4284|16305
C2585|/ 3-degree Gauss-Kruger CM 30E|4284|16370
C2586|/ 3-degree Gauss-Kruger CM 33E|4284|16306
C2587|/ 3-degree Gauss-Kruger CM 36E|4284|16372
C2588|/ 3-degree Gauss-Kruger CM 39E|4284|16307
C2589|/ 3-degree Gauss-Kruger CM 42E|4284|16374
C2590|/ 3-degree Gauss-Kruger CM 45E|4284|16308
C2591|/ 3-degree Gauss-Kruger CM 48E|4284|16376
C2592|/ 3-degree Gauss-Kruger CM 51E|4284|16309
C2593|/ 3-degree Gauss-Kruger CM 54E|4284|16378
C2594|/ 3-degree Gauss-Kruger CM 57E|4284|16310
C2595|/ 3-degree Gauss-Kruger CM 60E|4284|16380
C2596|/ 3-degree Gauss-Kruger CM 63E|4284|16311
C2597|/ 3-degree Gauss-Kruger CM 66E|4284|16382
C2598|/ 3-degree Gauss-Kruger CM 69E|4284|16312
C2599|/ 3-degree Gauss-Kruger CM 72E|4284|16384
C2600|Lietuvos Koordinoei Sistema 1994|4669|19934
C2601|/ 3-degree Gauss-Kruger CM 75E|4284|16313
C2602|/ 3-degree Gauss-Kruger CM 78E|4284|16386
C2603|/ 3-degree Gauss-Kruger CM 81E|4284|16314
C2604|/ 3-degree Gauss-Kruger CM 84E|4284|16388
C2605|/ 3-degree Gauss-Kruger CM 87E|4284|16315
C2606|/ 3-degree Gauss-Kruger CM 90E|4284|16390
C2607|/ 3-degree Gauss-Kruger CM 93E|4284|16316
C2608|/ 3-degree Gauss-Kruger CM 96E|4284|16392
C2609|/ 3-degree Gauss-Kruger CM 99E|4284|16317
C2610|/ 3-degree Gauss-Kruger CM 102E|4284|16394
C2611|/ 3-degree Gauss-Kruger CM 105E|4284|16318
C2612|/ 3-degree Gauss-Kruger CM 108E|4284|16396
C2613|/ 3-degree Gauss-Kruger CM 111E|4284|16319
C2614|/ 3-degree Gauss-Kruger CM 114E|4284|16398
C2615|/ 3-degree Gauss-Kruger CM 117E|4284|16320
C2616|/ 3-degree Gauss-Kruger CM 120E|4284|16170
C2617|/ 3-degree Gauss-Kruger CM 123E|4284|16321
C2618|/ 3-degree Gauss-Kruger CM 126E|4284|16172
C2619|/ 3-degree Gauss-Kruger CM 129E|4284|16322
C2620|/ 3-degree Gauss-Kruger CM 132E|4284|16174
C2621|/ 3-degree Gauss-Kruger CM 135E|4284|16323
C2622|/ 3-degree Gauss-Kruger CM 138E|4284|16176
C2623|/ 3-degree Gauss-Kruger CM 141E|4284|16324
C2624|/ 3-degree Gauss-Kruger CM 144E|4284|16178
C2625|/ 3-degree Gauss-Kruger CM 147E|4284|16325
C2626|/ 3-degree Gauss-Kruger CM 150E|4284|16180
C2627|/ 3-degree Gauss-Kruger CM 153E|4284|16326
C2628|/ 3-degree Gauss-Kruger CM 156E|4284|16182
C2629|/ 3-degree Gauss-Kruger CM 159E|4284|16327
C2630|/ 3-degree Gauss-Kruger CM 162E|4284|16184
C2631|/ 3-degree Gauss-Kruger CM 165E|4284|16328
C2632|/ 3-degree Gauss-Kruger CM 168E|4284|16186
C2633|/ 3-degree Gauss-Kruger CM 171E|4284|16329
C2634|/ 3-degree Gauss-Kruger CM 174E|4284|16188
C2635|/ 3-degree Gauss-Kruger CM 177E|4284|16330
C2636|/ 3-degree Gauss-Kruger CM 180E|4284|16190
C2637|/ 3-degree Gauss-Kruger CM 177W|4284|16331
C2638|/ 3-degree Gauss-Kruger CM 174W|4284|16192
C2639|/ 3-degree Gauss-Kruger CM 171W|4284|16332
C2640|/ 3-degree Gauss-Kruger CM 168W|4284|16194
C2641|/ 3-degree Gauss-Kruger zone 7|4200|16267
C2642|/ 3-degree Gauss-Kruger zone 8|4200|16268
C2643|/ 3-degree Gauss-Kruger zone 9|4200|16269
C2644|/ 3-degree Gauss-Kruger zone 10|4200|16270
C2645|/ 3-degree Gauss-Kruger zone 11|4200|16271
C2646|/ 3-degree Gauss-Kruger zone 12|4200|16272
C2647|/ 3-degree Gauss-Kruger zone 13|4200|16273
C2648|/ 3-degree Gauss-Kruger zone 14|4200|16274
C2649|/ 3-degree Gauss-Kruger zone 15|4200|16275
C2650|/ 3-degree Gauss-Kruger zone 16|4200|16276
C2651|/ 3-degree Gauss-Kruger zone 17|4200|16277
C2652|/ 3-degree Gauss-Kruger zone 18|4200|16278
C2653|/ 3-degree Gauss-Kruger zone 19|4200|16279
C2654|/ 3-degree Gauss-Kruger zone 20|4200|16280
C2655|/ 3-degree Gauss-Kruger zone 21|4200|16281
C2656|/ 3-degree Gauss-Kruger zone 22|4200|16282
C2657|/ 3-degree Gauss-Kruger zone 23|4200|16283
C2658|/ 3-degree Gauss-Kruger zone 24|4200|16284
C2659|/ 3-degree Gauss-Kruger zone 25|4200|16285
C2660|/ 3-degree Gauss-Kruger zone 26|4200|16286
C2661|/ 3-degree Gauss-Kruger zone 27|4200|16287
C2662|/ 3-degree Gauss-Kruger zone 28|4200|16288
C2663|/ 3-degree Gauss-Kruger zone 29|4200|16289
C2664|/ 3-degree Gauss-Kruger zone 30|4200|16290
C2665|/ 3-degree Gauss-Kruger zone 31|4200|16291
C2666|/ 3-degree Gauss-Kruger zone 32|4200|16292
C2667|/ 3-degree Gauss-Kruger zone 33|4200|16293
C2668|/ 3-degree Gauss-Kruger zone 34|4200|16294
C2669|/ 3-degree Gauss-Kruger zone 35|4200|16295
C2670|/ 3-degree Gauss-Kruger zone 36|4200|16296
C2671|/ 3-degree Gauss-Kruger zone 37|4200|16297
C2672|/ 3-degree Gauss-Kruger zone 38|4200|16298
C2673|/ 3-degree Gauss-Kruger zone 39|4200|16299
C2674|/ 3-degree Gauss-Kruger zone 40|4200|16070
C2675|/ 3-degree Gauss-Kruger zone 41|4200|16071
C2676|/ 3-degree Gauss-Kruger zone 42|4200|16072
C2677|/ 3-degree Gauss-Kruger zone 43|4200|16073
C2678|/ 3-degree Gauss-Kruger zone 44|4200|16074
C2679|/ 3-degree Gauss-Kruger zone 45|4200|16075
C2680|/ 3-degree Gauss-Kruger zone 46|4200|16076
C2681|/ 3-degree Gauss-Kruger zone 47|4200|16077
C2682|/ 3-degree Gauss-Kruger zone 48|4200|16078
C2683|/ 3-degree Gauss-Kruger zone 49|4200|16079
C2684|/ 3-degree Gauss-Kruger zone 50|4200|16080
C2685|/ 3-degree Gauss-Kruger zone 51|4200|16081
C2686|/ 3-degree Gauss-Kruger zone 52|4200|16082
C2687|/ 3-degree Gauss-Kruger zone 53|4200|16083
C2688|/ 3-degree Gauss-Kruger zone 54|4200|16084
C2689|/ 3-degree Gauss-Kruger zone 55|4200|16085
C2690|/ 3-degree Gauss-Kruger zone 56|4200|16086
C2691|/ 3-degree Gauss-Kruger zone 57|4200|16087
C2692|/ 3-degree Gauss-Kruger zone 58|4200|16088
C2693|/ 3-degree Gauss-Kruger zone 59|4200|16089
C2694|/ 3-degree Gauss-Kruger zone 60|4200|16090
C2695|/ 3-degree Gauss-Kruger zone 61|4200|16091
C2696|/ 3-degree Gauss-Kruger zone 62|4200|16092
C2697|/ 3-degree Gauss-Kruger zone 63|4200|16093
C2698|/ 3-degree Gauss-Kruger zone 64|4200|16094
C2699|/ 3-degree Gauss-Kruger CM 21E|4200|16304
C2700|/ 3-degree Gauss-Kruger CM 24E|4200|16368
C2701|/ 3-degree Gauss-Kruger CM 27E|4200|16305
C2702|/ 3-degree Gauss-Kruger CM 30E|4200|16370
C2703|/ 3-degree Gauss-Kruger CM 33E|4200|16306
C2704|/ 3-degree Gauss-Kruger CM 36E|4200|16372
C2705|/ 3-degree Gauss-Kruger CM 39E|4200|16307
C2706|/ 3-degree Gauss-Kruger CM 42E|4200|16374
C2707|/ 3-degree Gauss-Kruger CM 45E|4200|16308
C2708|/ 3-degree Gauss-Kruger CM 48E|4200|16376
C2709|/ 3-degree Gauss-Kruger CM 51E|4200|16309
C2710|/ 3-degree Gauss-Kruger CM 54E|4200|16378
C2711|/ 3-degree Gauss-Kruger CM 57E|4200|16310
C2712|/ 3-degree Gauss-Kruger CM 60E|4200|16380
C2713|/ 3-degree Gauss-Kruger CM 63E|4200|16311
C2714|/ 3-degree Gauss-Kruger CM 66E|4200|16382
C2715|/ 3-degree Gauss-Kruger CM 69E|4200|16312
C2716|/ 3-degree Gauss-Kruger CM 72E|4200|16384
C2717|/ 3-degree Gauss-Kruger CM 75E|4200|16313
C2718|/ 3-degree Gauss-Kruger CM 78E|4200|16386
C2719|/ 3-degree Gauss-Kruger CM 81E|4200|16314
C2720|/ 3-degree Gauss-Kruger CM 84E|4200|16388
C2721|/ 3-degree Gauss-Kruger CM 87E|4200|16315
C2722|/ 3-degree Gauss-Kruger CM 90E|4200|16390
C2723|/ 3-degree Gauss-Kruger CM 93E|4200|16316
C2724|/ 3-degree Gauss-Kruger CM 96E|4200|16392
C2725|/ 3-degree Gauss-Kruger CM 99E|4200|16317
C2726|/ 3-degree Gauss-Kruger CM 102E|4200|16394
C2727|/ 3-degree Gauss-Kruger CM 105E|4200|16318
C2728|/ 3-degree Gauss-Kruger CM 108E|4200|16396
C2729|/ 3-degree Gauss-Kruger CM 111E|4200|16319
C2730|/ 3-degree Gauss-Kruger CM 114E|4200|16398
C2731|/ 3-degree Gauss-Kruger CM 117E|4200|16320
C2732|/ 3-degree Gauss-Kruger CM 120E|4200|16170
C2733|/ 3-degree Gauss-Kruger CM 123E|4200|16321
C2734|/ 3-degree Gauss-Kruger CM 126E|4200|16172
C2735|/ 3-degree Gauss-Kruger CM 129E|4200|16322
C2736|/ UTM zone 36S|4127|16136
C2737|/ UTM zone 37S|4127|16137
C2738|/ 3-degree Gauss-Kruger CM 132E|4200|16174
C2739|/ 3-degree Gauss-Kruger CM 135E|4200|16323
C2740|/ 3-degree Gauss-Kruger CM 138E|4200|16176
C2741|/ 3-degree Gauss-Kruger CM 141E|4200|16324
C2742|/ 3-degree Gauss-Kruger CM 144E|4200|16178
C2743|/ 3-degree Gauss-Kruger CM 147E|4200|16325
C2744|/ 3-degree Gauss-Kruger CM 150E|4200|16180
C2745|/ 3-degree Gauss-Kruger CM 153E|4200|16326
C2746|/ 3-degree Gauss-Kruger CM 156E|4200|16182
C2747|/ 3-degree Gauss-Kruger CM 159E|4200|16327
C2748|/ 3-degree Gauss-Kruger CM 162E|4200|16184
C2749|/ 3-degree Gauss-Kruger CM 165E|4200|16328
C2750|/ 3-degree Gauss-Kruger CM 168E|4200|16186
C2751|/ 3-degree Gauss-Kruger CM 171E|4200|16329
C2752|/ 3-degree Gauss-Kruger CM 174E|4200|16188
C2753|/ 3-degree Gauss-Kruger CM 177E|4200|16330
C2754|/ 3-degree Gauss-Kruger CM 180E|4200|16190
C2755|/ 3-degree Gauss-Kruger CM 177W|4200|16331
C2756|/ 3-degree Gauss-Kruger CM 174W|4200|16192
C2757|/ 3-degree Gauss-Kruger CM 171W|4200|16332
C2758|/ 3-degree Gauss-Kruger CM 168W|4200|16194
C2759|/ Alabama East|4152|10131
C2760|/ Alabama West|4152|10132
C2761|/ Arizona East|4152|10231
C2762|/ Arizona Central|4152|10232
C2763|/ Arizona West|4152|10233
C2764|/ Arkansas North|4152|10331
C2765|/ Arkansas South|4152|10332
C2766|/ California zone 1|4152|10431
C2767|/ California zone 2|4152|10432
C2768|/ California zone 3|4152|10433
C2769|/ California zone 4|4152|10434
C2770|/ California zone 5|4152|10435
C2771|/ California zone 6|4152|10436
C2772|/ Colorado North|4152|10531
C2773|/ Colorado Central|4152|10532
C2774|/ Colorado South|4152|10533
C2775|/ Connecticut|4152|10630
C2776|/ Delaware|4152|10730
C2777|/ Florida East|4152|10931
C2778|/ Florida West|4152|10932
C2779|/ Florida North|4152|10933
C2780|/ Georgia East|4152|11031
C2781|/ Georgia West|4152|11032
C2782|/ Hawaii zone 1|4152|15131
C2783|/ Hawaii zone 2|4152|15132
C2784|/ Hawaii zone 3|4152|15133
C2785|/ Hawaii zone 4|4152|15134
C2786|/ Hawaii zone 5|4152|15135
C2787|/ Idaho East|4152|11131
C2788|/ Idaho Central|4152|11132
C2789|/ Idaho West|4152|11133
C2790|/ Illinois East|4152|11231
C2791|/ Illinois West|4152|11232
C2792|/ Indiana East|4152|11331
C2793|/ Indiana West|4152|11332
C2794|/ Iowa North|4152|11431
C2795|/ Iowa South|4152|11432
C2796|/ Kansas North|4152|11531
C2797|/ Kansas South|4152|11532
C2798|/ Kentucky North|4152|15303
C2799|/ Kentucky South|4152|11632
C2800|/ Louisiana North|4152|11731
C2801|/ Louisiana South|4152|11732
C2802|/ Maine East|4152|11831
C2803|/ Maine West|4152|11832
C2804|/ Maryland|4152|11930
C2805|/ Massachusetts Mainland|4152|12031
C2806|/ Massachusetts Island|4152|12032
C2807|/ Michigan North|4152|12141
C2808|/ Michigan Central|4152|12142
C2809|/ Michigan South|4152|12143
C2810|/ Minnesota North|4152|12231
C2811|/ Minnesota Central|4152|12232
C2812|/ Minnesota South|4152|12233
C2813|/ Mississippi East|4152|12331
C2814|/ Mississippi West|4152|12332
C2815|/ Missouri East|4152|12431
C2816|/ Missouri Central|4152|12432
C2817|/ Missouri West|4152|12433
C2818|/ Montana|4152|12530
C2819|/ Nebraska|4152|12630
C2820|/ Nevada East|4152|12731
C2821|/ Nevada Central|4152|12732
C2822|/ Nevada West|4152|12733
C2823|/ New Hampshire|4152|12830
C2824|/ New Jersey|4152|12930
C2825|/ New Mexico East|4152|13031
C2826|/ New Mexico Central|4152|13032
C2827|/ New Mexico West|4152|13033
C2828|/ New York East|4152|13131
C2829|/ New York Central|4152|13132
C2830|/ New York West|4152|13133
C2831|/ New York Long Island|4152|13134
C2832|/ North Dakota North|4152|13331
C2833|/ North Dakota South|4152|13332
C2834|/ Ohio North|4152|13431
C2835|/ Ohio South|4152|13432
C2836|/ Oklahoma North|4152|13531
C2837|/ Oklahoma South|4152|13532
C2838|/ Oregon North|4152|13631
C2839|/ Oregon South|4152|13632
C2840|/ Rhode Island|4152|13830
C2841|/ South Dakota North|4152|14031
C2842|/ South Dakota South|4152|14032
C2843|/ Tennessee|4152|14130
C2844|/ Texas North|4152|14231
C2845|/ Texas North Central|4152|14232
C2846|/ Texas Central|4152|14233
C2847|/ Texas South Central|4152|14234
C2848|/ Texas South|4152|14235
C2849|/ Utah North|4152|14331
C2850|/ Utah Central|4152|14332
C2851|/ Utah South|4152|14333
C2852|/ Vermont|4152|14430
C2853|/ Virginia North|4152|14531
C2854|/ Virginia South|4152|14532
C2855|/ Washington North|4152|14631
C2856|/ Washington South|4152|14632
C2857|/ West Virginia North|4152|14731
C2858|/ West Virginia South|4152|14732
C2859|/ Wisconsin North|4152|14831
C2860|/ Wisconsin Central|4152|14832
C2861|/ Wisconsin South|4152|14833
C2862|/ Wyoming East|4152|14931
C2863|/ Wyoming East Central|4152|14932
C2864|/ Wyoming West Central|4152|14933
C2865|/ Wyoming West|4152|14934
C2866|/ Puerto Rico and Virgin Is.|4152|15230
C2867|/ Arizona East (ft)|4152|15304|0.3048
C2868|/ Arizona Central (ft)|4152|15305|0.3048
C2869|/ Arizona West (ft)|4152|15306|0.3048
C2870|/ California zone 1 (ftUS)|4152|15307|0.304800609601219
C2871|/ California zone 2 (ftUS)|4152|15308|0.304800609601219
C2872|/ California zone 3 (ftUS)|4152|15309|0.304800609601219
C2873|/ California zone 4 (ftUS)|4152|15310|0.304800609601219
C2874|/ California zone 5 (ftUS)|4152|15311|0.304800609601219
C2875|/ California zone 6 (ftUS)|4152|15312|0.304800609601219
C2876|/ Colorado North (ftUS)|4152|15313|0.304800609601219
C2877|/ Colorado Central (ftUS)|4152|15314|0.304800609601219
C2878|/ Colorado South (ftUS)|4152|15315|0.304800609601219
C2879|/ Connecticut (ftUS)|4152|15316|0.304800609601219
C2880|/ Delaware (ftUS)|4152|15317|0.304800609601219
C2881|/ Florida East (ftUS)|4152|15318|0.304800609601219
C2882|/ Florida West (ftUS)|4152|15319|0.304800609601219
C2883|/ Florida North (ftUS)|4152|15320|0.304800609601219
C2884|/ Georgia East (ftUS)|4152|15321|0.304800609601219
C2885|/ Georgia West (ftUS)|4152|15322|0.304800609601219
C2886|/ Idaho East (ftUS)|4152|15323|0.304800609601219
C2887|/ Idaho Central (ftUS)|4152|15324|0.304800609601219
C2888|/ Idaho West (ftUS)|4152|15325|0.304800609601219
C2889|/ Indiana East (ftUS)|4152|15326|0.304800609601219
C2890|/ Indiana West (ftUS)|4152|15327|0.304800609601219
C2891|/ Kentucky North (ftUS)|4152|15328|0.304800609601219
C2892|/ Kentucky South (ftUS)|4152|15329|0.304800609601219
C2893|/ Maryland (ftUS)|4152|15330|0.304800609601219
C2894|/ Massachusetts Mainland (ftUS)|4152|15331|0.304800609601219
C2895|/ Massachusetts Island (ftUS)|4152|15332|0.304800609601219
C2896|/ Michigan North (ft)|4152|15333|0.3048
C2897|/ Michigan Central (ft)|4152|15334|0.3048
C2898|/ Michigan South (ft)|4152|15335|0.3048
C2899|/ Mississippi East (ftUS)|4152|15336|0.304800609601219
C2900|/ Mississippi West (ftUS)|4152|15337|0.304800609601219
C2901|/ Montana (ft)|4152|15338|0.3048
C2902|/ New Mexico East (ftUS)|4152|15339|0.304800609601219
C2903|/ New Mexico Central (ftUS)|4152|15340|0.304800609601219
C2904|/ New Mexico West (ftUS)|4152|15341|0.304800609601219
C2905|/ New York East (ftUS)|4152|15342|0.304800609601219
C2906|/ New York Central (ftUS)|4152|15343|0.304800609601219
C2907|/ New York West (ftUS)|4152|15344|0.304800609601219
C2908|/ New York Long Island (ftUS)|4152|15345|0.304800609601219
C2909|/ North Dakota North (ft)|4152|15347|0.3048
C2910|/ North Dakota South (ft)|4152|15348|0.3048
C2911|/ Oklahoma North (ftUS)|4152|15349|0.304800609601219
C2912|/ Oklahoma South (ftUS)|4152|15350|0.304800609601219
C2913|/ Oregon North (ft)|4152|15351|0.3048
C2914|/ Oregon South (ft)|4152|15352|0.3048
C2915|/ Tennessee (ftUS)|4152|15356|0.304800609601219
C2916|/ Texas North (ftUS)|4152|15357|0.304800609601219
C2917|/ Texas North Central (ftUS)|4152|15358|0.304800609601219
C2918|/ Texas Central (ftUS)|4152|15359|0.304800609601219
C2919|/ Texas South Central (ftUS)|4152|15360|0.304800609601219
C2920|/ Texas South (ftUS)|4152|15361|0.304800609601219
C2921|/ Utah North (ft)|4152|15362|0.3048
C2922|/ Utah Central (ft)|4152|15363|0.3048
C2923|/ Utah South (ft)|4152|15364|0.3048
C2924|/ Virginia North (ftUS)|4152|15365|0.304800609601219
C2925|/ Virginia South (ftUS)|4152|15366|0.304800609601219
C2926|/ Washington North (ftUS)|4152|15367|0.304800609601219
C2927|/ Washington South (ftUS)|4152|15368|0.304800609601219
C2928|/ Wisconsin North (ftUS)|4152|15369|0.304800609601219
C2929|/ Wisconsin Central (ftUS)|4152|15370|0.304800609601219
C2930|/ Wisconsin South (ftUS)|4152|15371|0.304800609601219
C2931|/ TM 13 NE|4213|16413
C2932|/ Qatar National Grid|4614|19919
C2933|/ UTM zone 50S|4613|16150
C2934|/ NEIEZ|4820|19905
C2935|/ CS63 zone A1|4284|18441
C2936|/ CS63 zone A2|4284|18442
C2937|/ CS63 zone A3|4284|18443
C2938|/ CS63 zone A4|4284|18444
C2939|/ CS63 zone K2|4284|18446
C2940|/ CS63 zone K3|4284|18447
C2941|/ CS63 zone K4|4284|18448
C2942|/ UTM zone 28N|4615|16028
C2943|/ UTM zone 28N|4616|16028
C2944|/ SCoPQ zone 2|4617|17700
C2945|/ MTM zone 3|4617|17703
C2946|/ MTM zone 4|4617|17704
C2947|/ MTM zone 5|4617|17705
C2948|/ MTM zone 6|4617|17706
C2949|/ MTM zone 7|4617|17707
C2950|/ MTM zone 8|4617|17708
C2951|/ MTM zone 9|4617|17709
C2952|/ MTM zone 10|4617|17710
C2953|/ New Brunswick Stereographic|4617|19946
C2954|/ Prince Edward Isl. Stereographic (NAD83)|4617|19960
C2955|/ UTM zone 11N|4617|16011
C2956|/ UTM zone 12N|4617|16012
C2957|/ UTM zone 13N|4617|16013
C2958|/ UTM zone 17N|4617|16017
C2959|/ UTM zone 18N|4617|16018
C2960|/ UTM zone 19N|4617|16019
C2961|/ UTM zone 20N|4617|16020
C2962|/ UTM zone 21N|4617|16021
C2963|/ Portugal Bonne|4904|19979|1|south
C2964|/ Alaska Albers|4267|15020|0.304800609601219
C2965|/ Indiana East (ftUS)|4269|15372|0.304800609601219
C2966|/ Indiana West (ftUS)|4269|15373|0.304800609601219
C2967|/ Indiana East (ftUS)|4152|15372|0.304800609601219
C2968|/ Indiana West (ftUS)|4152|15373|0.304800609601219
C2969|/ UTM zone 20N|4621|16020
C2970|/ UTM zone 20N|4622|16020
C2971|/ UTM zone 22N|4623|16022
C2972|/ UTM zone 22N|4624|16022
C2973|/ UTM zone 20N|4625|16020
C2975|/ UTM zone 40S|4627|16140
C2976|/ UTM zone 6S|4628|16106
C2977|/ UTM zone 5S|4629|16105
C2978|/ UTM zone 7S|4630|16107
C2979|/ UTM zone 42S|4631|16142
C2980|/ UTM zone 38S|4632|16138
C2981|/ UTM zone 58S|4633|16158
C2982|/ UTM zone 58S|4634|16158
C2983|/ UTM zone 58S|4635|16158
C2984|/ Lambert New Caledonia|4645|19981
C2985|/ Terre Adelie Polar Stereographic|4636|19983
C2986|/ Terre Adelie Polar Stereographic|4637|19983
C2987|/ UTM zone 21N|4638|16021
C2988|/ UTM zone 1S|4639|16101
C2989|/ UTM zone 20N|4640|16020
C2990|/ TM Reunion|4626|19982
C2991|/ Oregon LCC (m)|4269|13633
C2992|/ Oregon GIC Lambert (ft)|4269|15374|0.3048
C2993|/ Oregon LCC (m)|4152|13633
C2994|/ Oregon GIC Lambert (ft)|4152|15374|0.3048
C2995|/ UTM zone 58S|4641|16158
C2996|/ UTM zone 58S|4642|16158
C2997|/ UTM zone 58S|4643|16158
C2998|/ UTM zone 58S|4644|16158
C2999|/ UTM zone 38S|4646|16138
C3000|/ NEIEZ|4613|19905
C3001|/ NEIEZ|4211|19905
C3002|/ NEIEZ|4257|19905
C3003|/ Italy zone 1|4265|18121
C3004|/ Italy zone 2|4265|18122
C3005|/ BC Albers|4269|19984
C3006|SWEREF99 TM|4619|17333
C3007|SWEREF99 12 00|4619|17321
C3008|SWEREF99 13 30|4619|17322
C3009|SWEREF99 15 00|4619|17323
C3010|SWEREF99 16 30|4619|17324
C3011|SWEREF99 18 00|4619|17325
C3012|SWEREF99 14 15|4619|17326
C3013|SWEREF99 15 45|4619|17327
C3014|SWEREF99 17 15|4619|17328
C3015|SWEREF99 18 45|4619|17329
C3016|SWEREF99 20 15|4619|17330
C3017|SWEREF99 21 45|4619|17331
C3018|SWEREF99 23 15|4619|17332
C3019|RT90 7.5 gon V|4124|17334
C3020|RT90 5 gon V|4124|17335
C3021|RT90 2.5 gon V|4124|19929
C3022|RT90 0 gon|4124|17336
C3023|RT90 2.5 gon O|4124|17337
C3024|RT90 5 gon O|4124|17338
C3025|RT38 7.5 gon V|4308|17334
C3026|RT38 5 gon V|4308|17335
C3027|RT38 2.5 gon V|4308|19929
C3028|RT38 0 gon|4308|17336
C3029|RT38 2.5 gon O|4308|17337
C3030|RT38 5 gon O|4308|17338
C3031|/ Antarctic Polar Stereographic|4326|19992
C3032|/ Australian Antarctic Polar Stereographic|4326|19993
C3033|/ Australian Antarctic Lambert|4326|19994
C3034|ETRS89-extended / LCC Europe|4258|19985
C3035|ETRS89-extended / LAEA Europe|4258|19986
C3036|/ UTM zone 36S|4130|16136
C3037|/ UTM zone 37S|4130|16137
C3038|/ TM26|4258|16026
C3039|/ TM27|4258|16027
C3040|/ UTM zone 28N (N-E)|4258|16028
C3041|/ UTM zone 29N (N-E)|4258|16029
C3042|/ UTM zone 30N (N-E)|4258|16030
C3043|/ UTM zone 31N (N-E)|4258|16031
C3044|/ UTM zone 32N (N-E)|4258|16032
C3045|/ UTM zone 33N (N-E)|4258|16033
C3046|/ UTM zone 34N (N-E)|4258|16034
C3047|/ UTM zone 35N (N-E)|4258|16035
C3048|/ UTM zone 36N (N-E)|4258|16036
C3049|/ UTM zone 37N (N-E)|4258|16037
C3050|/ TM38|4258|16038
C3051|/ TM39|4258|16039
C3052|/ Lambert 1900|4657|19987
C3053|/ Lambert 1955|4658|19988
C3054|/ UTM zone 26N|4658|16026
C3055|/ UTM zone 27N|4658|16027
C3056|/ UTM zone 28N|4658|16028
C3057|/ Lambert 1993|4659|19989
C3058|/ Jan Mayen Grid|4660|19991
C3059|/ Latvia TM|4661|19990
C3060|/ UTM zone 58S|4662|16158
C3061|/ UTM zone 28N|4663|16028
C3062|/ UTM zone 26N|4664|16026
C3063|/ UTM zone 26N|4665|16026
C3064|/ UTM zone 32N|4670|16032
C3065|/ UTM zone 33N|4670|16033
C3066|/ Jordan TM|4230|19995
C3067|/ TM35FIN(E,N)|4258|16065
C3068|/ Soldner Berlin|4314|19996
C3069|/ Wisconsin Transverse Mercator|4267|14811
C3070|/ Wisconsin Transverse Mercator|4269|14841
C3071|/ Wisconsin Transverse Mercator|4152|14841
C3072|/ Maine CS2000 East|4269|11851
C3073|/ Maine CS2000 Central|4269|11852
C3074|/ Maine CS2000 West|4269|11853
C3075|/ Maine CS2000 East|4152|11851
C3076|/ Maine CS2000 Central|4152|11852
C3077|/ Maine CS2000 West|4152|11853
C3078|/ Michigan Oblique Mercator|4269|12150
C3079|/ Michigan Oblique Mercator|4152|12150
C3080|/ Shackleford|4267|14252|0.3048
C3081|/ Texas State Mapping System|4269|14251
C3082|/ Texas Centric Lambert Conformal|4269|14253
C3083|/ Texas Centric Albers Equal Area|4269|14254
C3084|/ Texas Centric Lambert Conformal|4152|14253
C3085|/ Texas Centric Albers Equal Area|4152|14254
C3086|/ Florida GDL Albers|4269|10934
C3087|/ Florida GDL Albers|4152|10934
C3088|/ Kentucky Single Zone|4269|11630
C3089|/ Kentucky Single Zone (ftUS)|4269|15375|0.304800609601219
C3090|/ Kentucky Single Zone|4152|11630
C3091|/ Kentucky Single Zone (ftUS)|4152|15375|0.304800609601219
C3092|/ UTM zone 51N|4301|16051
C3093|/ UTM zone 52N|4301|16052
C3094|/ UTM zone 53N|4301|16053
C3095|/ UTM zone 54N|4301|16054
C3096|/ UTM zone 55N|4301|16055
C3097|/ UTM zone 51N|4612|16051
C3098|/ UTM zone 52N|4612|16052
C3099|/ UTM zone 53N|4612|16053
C3100|/ UTM zone 54N|4612|16054
C3101|/ UTM zone 55N|4612|16055
C3102|/ American Samoa Lambert|4169|15376|0.304800609601219
C3103|/ UTM zone 28N|4681|16028
C3104|/ UTM zone 29N|4681|16029
C3105|/ UTM zone 30N|4681|16030
C3106|/ TM 90 NE|4682|16490
C3107|/ SA Lambert|4283|17359
C3108|/ Guernsey Grid|4258|19998
C3109|/ Jersey Transverse Mercator|4258|19999
C3110|/ Vicgrid66|4202|17360
C3111|/ Vicgrid|4283|17361
C3112|/ Geoscience Australia Lambert|4283|17362
C3113|/ BCSG02|4283|17363
C3114|/ Colombia Far West zone|4686|18055
C3115|/ Colombia West zone|4686|18056
C3116|/ Colombia Bogota zone|4686|18057
C3117|/ Colombia East Central zone|4686|18058
C3118|/ Colombia East zone|4686|18059
C3119|/ AEF west|4192|18415
C3120|/ Poland zone I|4179|18280
C3121|/ Philippines zone 1|4683|18171
C3122|/ Philippines zone 2|4683|18172
C3123|/ Philippines zone 3|4683|18173
C3124|/ Philippines zone 4|4683|18174
C3125|/ Philippines zone 5|4683|18175
C3126|/ ETRS-GK19FIN|4258|18183
C3127|/ ETRS-GK20FIN|4258|18184
C3128|/ ETRS-GK21FIN|4258|18185
C3129|/ ETRS-GK22FIN|4258|18186
C3130|/ ETRS-GK23FIN|4258|18187
C3131|/ ETRS-GK24FIN|4258|18188
C3132|/ ETRS-GK25FIN|4258|18189
C3133|/ ETRS-GK26FIN|4258|18190
C3134|/ ETRS-GK27FIN|4258|18195
C3135|/ ETRS-GK28FIN|4258|18196
C3136|/ ETRS-GK29FIN|4258|18197
C3137|/ ETRS-GK30FIN|4258|18198
C3138|/ ETRS-GK31FIN|4258|18199
C3139|/ Vanua Levu Grid|4748|19878|0.201168
C3140|/ Viti Levu Grid|4752|19879|0.201168
C3141|/ UTM zone 60S|4721|16160
C3142|/ UTM zone 1S|4721|16101
C3143|/ Fiji Map Grid|4720|19880
C3144|/ Faroe Lambert|4741|19870
C3145|/ Faroe Lambert|4258|19870
C3146|/ 3-degree Gauss-Kruger zone 6|4284|16266
C3147|/ 3-degree Gauss-Kruger CM 18E|4284|16366
C3148|/ UTM zone 48N|4131|16048
C3149|/ UTM zone 49N|4131|16049
C3150|/ 3-degree Gauss-Kruger zone 6|4200|16266
C3151|/ 3-degree Gauss-Kruger CM 18E|4200|16366
C3152|ST74|4619|19876
C3153|/ BC Albers|4617|19984
C3154|/ UTM zone 7N|4617|16007
C3155|/ UTM zone 8N|4617|16008
C3156|/ UTM zone 9N|4617|16009
C3157|/ UTM zone 10N|4617|16010
C3158|/ UTM zone 14N|4617|16014
C3159|/ UTM zone 15N|4617|16015
C3160|/ UTM zone 16N|4617|16016
C3161|/ Ontario MNR Lambert|4269|19875
C3162|/ Ontario MNR Lambert|4617|19875
C3163|/ Lambert New Caledonia|4749|19981
C3164|/ UTM zone 58S|4750|16158
C3165|/ Noumea Lambert|4644|19873
C3166|/ Noumea Lambert 2|4644|19874
C3167|/ RSO Malaya (ch)|4751|19871|20.116756
C3168|/ RSO Malaya (m)|4751|19872
C3169|/ UTM zone 57S|4749|16157
C3170|/ UTM zone 58S|4749|16158
C3171|/ UTM zone 59S|4749|16159
C3172|/ UTM zone 59S|4641|16159
C3173|/ Faroe Lambert FK89|4753|19877
C3174|/ Great Lakes Albers|4269|15397
C3175|/ Great Lakes and St Lawrence Albers|4269|15398
C3176|/ TM 106 NE|4131|16506
C3177|/ Libya TM|4754|18319
C3178|/ UTM zone 18N|4747|16018
C3179|/ UTM zone 19N|4747|16019
C3180|/ UTM zone 20N|4747|16020
C3181|/ UTM zone 21N|4747|16021
C3182|/ UTM zone 22N|4747|16022
C3183|/ UTM zone 23N|4747|16023
C3184|/ UTM zone 24N|4747|16024
C3185|/ UTM zone 25N|4747|16025
C3186|/ UTM zone 26N|4747|16026
C3187|/ UTM zone 27N|4747|16027
C3188|/ UTM zone 28N|4747|16028
C3189|/ UTM zone 29N|4747|16029
C3190|/ Libya TM zone 5|4754|18310
C3191|/ Libya TM zone 6|4754|18311
C3192|/ Libya TM zone 7|4754|18312
C3193|/ Libya TM zone 8|4754|18313
C3194|/ Libya TM zone 9|4754|18314
C3195|/ Libya TM zone 10|4754|18315
C3196|/ Libya TM zone 11|4754|18316
C3197|/ Libya TM zone 12|4754|18317
C3198|/ Libya TM zone 13|4754|18318
C3199|/ UTM zone 32N|4754|16032
C3200|/ Iraq zone|4132|19906
C3201|/ UTM zone 33N|4754|16033
C3202|/ UTM zone 34N|4754|16034
C3203|/ UTM zone 35N|4754|16035
C3204|/ SCAR IMW SP19-20|4326|17204
C3205|/ SCAR IMW SP21-22|4326|17205
C3206|/ SCAR IMW SP23-24|4326|17206
C3207|/ SCAR IMW SQ01-02|4326|17207
C3208|/ SCAR IMW SQ19-20|4326|17208
C3209|/ SCAR IMW SQ21-22|4326|17209
C3210|/ SCAR IMW SQ37-38|4326|17210
C3211|/ SCAR IMW SQ39-40|4326|17211
C3212|/ SCAR IMW SQ41-42|4326|17212
C3213|/ SCAR IMW SQ43-44|4326|17213
C3214|/ SCAR IMW SQ45-46|4326|17214
C3215|/ SCAR IMW SQ47-48|4326|17215
C3216|/ SCAR IMW SQ49-50|4326|17216
C3217|/ SCAR IMW SQ51-52|4326|17217
C3218|/ SCAR IMW SQ53-54|4326|17218
C3219|/ SCAR IMW SQ55-56|4326|17219
C3220|/ SCAR IMW SQ57-58|4326|17220
C3221|/ SCAR IMW SR13-14|4326|17221
C3222|/ SCAR IMW SR15-16|4326|17222
C3223|/ SCAR IMW SR17-18|4326|17223
C3224|/ SCAR IMW SR19-20|4326|17224
C3225|/ SCAR IMW SR27-28|4326|17225
C3226|/ SCAR IMW SR29-30|4326|17226
C3227|/ SCAR IMW SR31-32|4326|17227
C3228|/ SCAR IMW SR33-34|4326|17228
C3229|/ SCAR IMW SR35-36|4326|17229
C3230|/ SCAR IMW SR37-38|4326|17230
C3231|/ SCAR IMW SR39-40|4326|17231
C3232|/ SCAR IMW SR41-42|4326|17232
C3233|/ SCAR IMW SR43-44|4326|17233
C3234|/ SCAR IMW SR45-46|4326|17234
C3235|/ SCAR IMW SR47-48|4326|17235
C3236|/ SCAR IMW SR49-50|4326|17236
C3237|/ SCAR IMW SR51-52|4326|17237
C3238|/ SCAR IMW SR53-54|4326|17238
C3239|/ SCAR IMW SR55-56|4326|17239
C3240|/ SCAR IMW SR57-58|4326|17240
C3241|/ SCAR IMW SR59-60|4326|17241
C3242|/ SCAR IMW SS04-06|4326|17242
C3243|/ SCAR IMW SS07-09|4326|17243
C3244|/ SCAR IMW SS10-12|4326|17244
C3245|/ SCAR IMW SS13-15|4326|17245
C3246|/ SCAR IMW SS16-18|4326|17246
C3247|/ SCAR IMW SS19-21|4326|17247
C3248|/ SCAR IMW SS25-27|4326|17248
C3249|/ SCAR IMW SS28-30|4326|17249
C3250|/ SCAR IMW SS31-33|4326|17250
C3251|/ SCAR IMW SS34-36|4326|17251
C3252|/ SCAR IMW SS37-39|4326|17252
C3253|/ SCAR IMW SS40-42|4326|17253
C3254|/ SCAR IMW SS43-45|4326|17254
C3255|/ SCAR IMW SS46-48|4326|17255
C3256|/ SCAR IMW SS49-51|4326|17256
C3257|/ SCAR IMW SS52-54|4326|17257
C3258|/ SCAR IMW SS55-57|4326|17258
C3259|/ SCAR IMW SS58-60|4326|17259
C3260|/ SCAR IMW ST01-04|4326|17260
C3261|/ SCAR IMW ST05-08|4326|17261
C3262|/ SCAR IMW ST09-12|4326|17262
C3263|/ SCAR IMW ST13-16|4326|17263
C3264|/ SCAR IMW ST17-20|4326|17264
C3265|/ SCAR IMW ST21-24|4326|17265
C3266|/ SCAR IMW ST25-28|4326|17266
C3267|/ SCAR IMW ST29-32|4326|17267
C3268|/ SCAR IMW ST33-36|4326|17268
C3269|/ SCAR IMW ST37-40|4326|17269
C3270|/ SCAR IMW ST41-44|4326|17270
C3271|/ SCAR IMW ST45-48|4326|17271
C3272|/ SCAR IMW ST49-52|4326|17272
C3273|/ SCAR IMW ST53-56|4326|17273
C3274|/ SCAR IMW ST57-60|4326|17274
C3275|/ SCAR IMW SU01-05|4326|17275
C3276|/ SCAR IMW SU06-10|4326|17276
C3277|/ SCAR IMW SU11-15|4326|17277
C3278|/ SCAR IMW SU16-20|4326|17278
C3279|/ SCAR IMW SU21-25|4326|17279
C3280|/ SCAR IMW SU26-30|4326|17280
C3281|/ SCAR IMW SU31-35|4326|17281
C3282|/ SCAR IMW SU36-40|4326|17282
C3283|/ SCAR IMW SU41-45|4326|17283
C3284|/ SCAR IMW SU46-50|4326|17284
C3285|/ SCAR IMW SU51-55|4326|17285
C3286|/ SCAR IMW SU56-60|4326|17286
C3287|/ SCAR IMW SV01-10|4326|17287
C3288|/ SCAR IMW SV11-20|4326|17288
C3289|/ SCAR IMW SV21-30|4326|17289
C3290|/ SCAR IMW SV31-40|4326|17290
C3291|/ SCAR IMW SV41-50|4326|17291
C3292|/ SCAR IMW SV51-60|4326|17292
C3293|/ SCAR IMW SW01-60|4326|17293
C3294|/ USGS Transantarctic Mountains|4326|17294
C3295|/ Yap Islands|4675|15399
C3296|/ UTM zone 5S|4687|16105
C3297|/ UTM zone 6S|4687|16106
C3298|/ UTM zone 7S|4687|16107
C3299|/ UTM zone 8S|4687|16108
C3300|Estonian Coordinate System of 1992|4133|19938
C3301|Estonian Coordinate System of 1997|4180|19938
C3302|/ UTM zone 7S|4689|16107
C3303|/ UTM zone 7S|4688|16107
C3304|/ UTM zone 6S|4690|16106
C3305|/ UTM zone 6S|4691|16106
C3306|/ UTM zone 5S|4692|16105
C3307|/ UTM zone 39N|4693|16039
C3308|/ NSW Lambert|4283|17364
C3309|/ California Albers|4267|10420
C3310|/ California Albers|4269|10420
C3311|/ California Albers|4152|10420
C3312|/ UTM zone 21N|4623|16021
C3313|/ UTM zone 21N|4624|16021
C3314|/ Katanga Lambert|4695|17401
C3315|/ Katanga TM|4695|17402
C3316|/ Congo TM zone 22|4696|17422
C3317|/ Congo TM zone 24|4696|17424
C3318|IGC 1962 / Congo TM zone 12|4697|17412
C3319|IGC 1962 / Congo TM zone 14|4697|17414
C3320|IGC 1962 / Congo TM zone 16|4697|17416
C3321|IGC 1962 / Congo TM zone 18|4697|17418
C3322|IGC 1962 / Congo TM zone 20|4697|17420
C3323|IGC 1962 / Congo TM zone 22|4697|17422
C3324|IGC 1962 / Congo TM zone 24|4697|17424
C3325|IGC 1962 / Congo TM zone 26|4697|17426
C3326|IGC 1962 / Congo TM zone 28|4697|17428
C3327|IGC 1962 / Congo TM zone 30|4697|17430
C3328|/ GUGiK-80|4179|18286
C3329|/ 3-degree Gauss-Kruger zone 5|4179|16265
C3330|/ 3-degree Gauss-Kruger zone 6|4179|16266
C3331|/ 3-degree Gauss-Kruger zone 7|4179|16267
C3332|/ 3-degree Gauss-Kruger zone 8|4179|16268
C3333|/ Gauss-Kruger zone 3|4179|16203
C3334|/ Gauss-Kruger zone 4|4179|16204
C3335|/ Gauss-Kruger zone 5|4179|16205
C3336|/ UTM zone 42S|4698|16142
C3337|/ Mauritius Grid|4699|19899
C3338|/ Alaska Albers|4269|15021
C3339|/ Congo TM zone 12|4701|17412
C3340|/ Congo TM zone 14|4701|17414
C3341|/ Congo TM zone 16|4701|17416
C3342|/ UTM zone 33S|4701|16133
C3343|/ UTM zone 28N|4702|16028
C3344|/ UTM zone 29N|4702|16029
C3345|/ UTM zone 30N|4702|16030
C3346|/ Lithuania TM|4669|19934
C3347|/ Statistics Canada Lambert|4269|19897
C3348|/ Statistics Canada Lambert|4617|19897
C3349|/ PDC Mercator|4326|19898
C3350|/ CS63 zone C0|4284|18450
C3351|/ CS63 zone C1|4284|18451
C3352|/ CS63 zone C2|4284|18452
C3353|/ UTM zone 32S|4704|16132
C3354|/ UTM zone 32S|4705|16132
C3355|/ Red Belt|4706|18072
C3356|Grand Cayman 1959 / UTM zone 17N|4723|16017
C3357|Little Cayman 1961 / UTM zone 17N|4726|16017
C3358|/ North Carolina|4152|13230
C3359|/ North Carolina (ftUS)|4152|15346|0.3048
C3360|/ South Carolina|4152|13930
C3361|/ South Carolina (ft)|4152|15355|0.3048
C3362|/ Pennsylvania North|4152|13731
C3363|/ Pennsylvania North (ftUS)|4152|15353|0.304800609601219
C3364|/ Pennsylvania South|4152|13732
C3365|/ Pennsylvania South (ftUS)|4152|15354|0.304800609601219
C3366|Hong Kong 1963 Grid System|4738|19896
C3367|/ UTM zone 28N|4700|16028
C3368|/ UTM zone 29N|4700|16029
C3369|/ UTM zone 30N|4700|16030
C3370|/ UTM zone 59N|4267|16059
C3371|/ UTM zone 60N|4267|16060
C3372|/ UTM zone 59N|4269|16059
C3373|/ UTM zone 60N|4269|16060
C3374|/ UTM zone 29N|4741|16029
C3375|/ Peninsula RSO|4742|19895
C3376|/ East Malaysia BRSO|4742|19894
C3377|/ Johor Grid|4742|19893
C3378|/ Sembilan and Melaka Grid|4742|19892
C3379|/ Pahang Grid|4742|19891
C3380|/ Selangor Grid|4742|19890
C3381|/ Terengganu Grid|4742|19889
C3382|/ Pinang Grid|4742|19888
C3383|/ Kedah and Perlis Grid|4742|19887
C3384|/ Perak Grid|4742|19886
C3385|/ Kelantan Grid|4742|19885
C3386|/ Finland zone 0|4123|18180
C3387|/ Finland zone 5|4123|18205
C3388|/ Caspian Sea Mercator|4284|19884
C3389|/ 3-degree Gauss-Kruger zone 60|4284|16099
C3390|/ 3-degree Gauss-Kruger zone 60|4200|16099
C3391|/ UTM zone 37N|4743|16037
C3392|/ UTM zone 38N|4743|16038
C3393|/ UTM zone 39N|4743|16039
C3394|/ Iraq zone|4744|19906
C3395|/ World Mercator|4326|19883
C3396|/ 3-degree Gauss-Kruger zone 3|4746|16263
C3397|/ 3-degree Gauss-Kruger zone 4|4746|16264
C3398|/ 3-degree Gauss-Kruger zone 4|4745|16264
C3399|/ 3-degree Gauss-Kruger zone 5|4745|16265
C3400|/ Alberta 10-TM (Forest)|4269|19881
C3401|/ Alberta 10-TM (Resource)|4269|19882
C3402|/ Alberta 10-TM (Forest)|4617|19881
C3403|/ Alberta 10-TM (Resource)|4617|19882
C3404|/ North Carolina (ftUS)|4152|15346|0.304800609601219
C3405|/ UTM zone 48N|4756|16048
C3406|/ UTM zone 49N|4756|16049
C3407|Hong Kong 1963 Grid System|4738|19896|0.3047972654
C3408|NSIDC EASE-Grid North|4053|3897
C3409|NSIDC EASE-Grid South|4053|3898
C3410|NSIDC EASE-Grid Global|4053|19869
C3411|NSIDC Sea Ice Polar Stereographic North|4054|19865
C3412|NSIDC Sea Ice Polar Stereographic South|4054|19866
C3413|/ NSIDC Sea Ice Polar Stereographic North|4326|19865
C3414|/ Singapore TM|4757|19864
C3415|/ South China Sea Lambert|4324|19863
C3416|/ Austria Lambert|4258|19947
C3417|/ Iowa North (ftUS)|4269|15377|0.304800609601219
C3418|/ Iowa South (ftUS)|4269|15378|0.304800609601219
C3419|/ Kansas North (ftUS)|4269|15379|0.304800609601219
C3420|/ Kansas South (ftUS)|4269|15380|0.304800609601219
C3421|/ Nevada East (ftUS)|4269|15381|0.304800609601219
C3422|/ Nevada Central (ftUS)|4269|15382|0.304800609601219
C3423|/ Nevada West (ftUS)|4269|15383|0.304800609601219
C3424|/ New Jersey (ftUS)|4269|15384|0.304800609601219
C3425|/ Iowa North (ftUS)|4152|15377|0.304800609601219
C3426|/ Iowa South (ftUS)|4152|15378|0.304800609601219
C3427|/ Kansas North (ftUS)|4152|15379|0.304800609601219
C3428|/ Kansas South (ftUS)|4152|15380|0.304800609601219
C3429|/ Nevada East (ftUS)|4152|15381|0.304800609601219
C3430|/ Nevada Central (ftUS)|4152|15382|0.304800609601219
C3431|/ Nevada West (ftUS)|4152|15383|0.304800609601219
C3432|/ New Jersey (ftUS)|4152|15384|0.304800609601219
C3433|/ Arkansas North (ftUS)|4269|15385|0.304800609601219
C3434|/ Arkansas South (ftUS)|4269|15386|0.304800609601219
C3435|/ Illinois East (ftUS)|4269|15387|0.304800609601219
C3436|/ Illinois West (ftUS)|4269|15388|0.304800609601219
C3437|/ New Hampshire (ftUS)|4269|15389|0.304800609601219
C3438|/ Rhode Island (ftUS)|4269|15390|0.304800609601219
C3439|/ UTM zone 39N|4134|16039
C3440|/ UTM zone 40N|4134|16040
C3441|/ Arkansas North (ftUS)|4152|15385|0.304800609601219
C3442|/ Arkansas South (ftUS)|4152|15386|0.304800609601219
C3443|/ Illinois East (ftUS)|4152|15387|0.304800609601219
C3444|/ Illinois West (ftUS)|4152|15388|0.304800609601219
C3445|/ New Hampshire (ftUS)|4152|15389|0.304800609601219
C3446|/ Rhode Island (ftUS)|4152|15390|0.304800609601219
C3447|/ Belgian Lambert 2005|4258|19862
C3448|/ Jamaica Metric Grid|4758|19860
C3449|/ UTM zone 17N|4758|16017
C3450|/ UTM zone 18N|4758|16018
C3451|/ Louisiana North (ftUS)|4269|15391|0.304800609601219
C3452|/ Louisiana South (ftUS)|4269|15392|0.304800609601219
C3453|/ Louisiana Offshore (ftUS)|4269|15393|0.304800609601219
C3454|/ South Dakota North (ftUS)|4269|15395|0.304800609601219
C3455|/ South Dakota South (ftUS)|4269|15395|0.304800609601219
C3456|/ Louisiana North (ftUS)|4152|15391|0.304800609601219
C3457|/ Louisiana South (ftUS)|4152|15392|0.304800609601219
C3458|/ South Dakota North (ftUS)|4152|15394|0.304800609601219
C3459|/ South Dakota South (ftUS)|4152|15395|0.304800609601219
C3460|/ Fiji Map Grid|4720|19859
C3461|/ UTM zone 28N|4155|16028
C3462|/ UTM zone 29N|4155|16029
C3463|/ Maine CS2000 Central|4269|11854
C3464|/ Maine CS2000 Central|4152|11854
C3465|/ Alabama East|4759|10131
C3466|/ Alabama West|4759|10132
C3467|/ Alaska Albers|4759|15021
C3468|/ Alaska zone 1|4759|15031
C3469|/ Alaska zone 2|4759|15032
C3470|/ Alaska zone 3|4759|15033
C3471|/ Alaska zone 4|4759|15034
C3472|/ Alaska zone 5|4759|15035
C3473|/ Alaska zone 6|4759|15036
C3474|/ Alaska zone 7|4759|15037
C3475|/ Alaska zone 8|4759|15038
C3476|/ Alaska zone 9|4759|15039
C3477|/ Alaska zone 10|4759|15040
C3478|/ Arizona Central|4759|10232
C3479|/ Arizona Central (ft)|4759|15305|0.3048
C3480|/ Arizona East|4759|10231
C3481|/ Arizona East (ft)|4759|15304|0.3048
C3482|/ Arizona West|4759|10233
C3483|/ Arizona West (ft)|4759|15306|0.3048
C3484|/ Arkansas North|4759|10331
C3485|/ Arkansas North (ftUS)|4759|15385|0.304800609601219
C3486|/ Arkansas South|4759|10332
C3487|/ Arkansas South (ftUS)|4759|15386|0.304800609601219
C3488|/ California Albers|4759|10420
C3489|/ California zone 1|4759|10431
C3490|/ California zone 1 (ftUS)|4759|15307|0.304800609601219
C3491|/ California zone 2|4759|10432
C3492|/ California zone 2 (ftUS)|4759|15308|0.304800609601219
C3493|/ California zone 3|4759|10433
C3494|/ California zone 3 (ftUS)|4759|15309|0.304800609601219
C3495|/ California zone 4|4759|10434
C3496|/ California zone 4 (ftUS)|4759|15310|0.304800609601219
C3497|/ California zone 5|4759|10435
C3498|/ California zone 5 (ftUS)|4759|15311|0.304800609601219
C3499|/ California zone 6|4759|10436
C3500|/ California zone 6 (ftUS)|4759|15312|0.304800609601219
C3501|/ Colorado Central|4759|10532
C3502|/ Colorado Central (ftUS)|4759|15314|0.304800609601219
C3503|/ Colorado North|4759|10531
C3504|/ Colorado North (ftUS)|4759|15313|0.304800609601219
C3505|/ Colorado South|4759|10533
C3506|/ Colorado South (ftUS)|4759|15315|0.304800609601219
C3507|/ Connecticut|4759|10630
C3508|/ Connecticut (ftUS)|4759|15316|0.304800609601219
C3509|/ Delaware|4759|10730
C3510|/ Delaware (ftUS)|4759|15317|0.304800609601219
C3511|/ Florida East|4759|10931
C3512|/ Florida East (ftUS)|4759|15318|0.304800609601219
C3513|/ Florida GDL Albers|4759|10934
C3514|/ Florida North|4759|10933
C3515|/ Florida North (ftUS)|4759|15320|0.304800609601219
C3516|/ Florida West|4759|10932
C3517|/ Florida West (ftUS)|4759|15319|0.304800609601219
C3518|/ Georgia East|4759|11031
C3519|/ Georgia East (ftUS)|4759|15321|0.304800609601219
C3520|/ Georgia West|4759|11032
C3521|/ Georgia West (ftUS)|4759|15322|0.304800609601219
C3522|/ Idaho Central|4759|11132
C3523|/ Idaho Central (ftUS)|4759|15324|0.304800609601219
C3524|/ Idaho East|4759|11131
C3525|/ Idaho East (ftUS)|4759|15323|0.304800609601219
C3526|/ Idaho West|4759|11133
C3527|/ Idaho West (ftUS)|4759|15325|0.304800609601219
C3528|/ Illinois East|4759|11231
C3529|/ Illinois East (ftUS)|4759|15387|0.304800609601219
C3530|/ Illinois West|4759|11232
C3531|/ Illinois West (ftUS)|4759|15388|0.304800609601219
C3532|/ Indiana East|4759|11331
C3533|/ Indiana East (ftUS)|4759|15372|0.304800609601219
C3534|/ Indiana West|4759|11332
C3535|/ Indiana West (ftUS)|4759|15373|0.304800609601219
C3536|/ Iowa North|4759|11431
C3537|/ Iowa North (ftUS)|4759|15377|0.304800609601219
C3538|/ Iowa South|4759|11432
C3539|/ Iowa South (ftUS)|4759|15378|0.304800609601219
C3540|/ Kansas North|4759|11531
C3541|/ Kansas North (ftUS)|4759|15379|0.304800609601219
C3542|/ Kansas South|4759|11532
C3543|/ Kansas South (ftUS)|4759|15380|0.304800609601219
C3544|/ Kentucky North|4759|15303
C3545|/ Kentucky North (ftUS)|4759|15328|0.304800609601219
C3546|/ Kentucky Single Zone|4759|11630
C3547|/ Kentucky Single Zone (ftUS)|4759|15375|0.304800609601219
C3548|/ Kentucky South|4759|11632
C3549|/ Kentucky South (ftUS)|4759|15329|0.304800609601219
C3550|/ Louisiana North|4759|11731
C3551|/ Louisiana North (ftUS)|4759|15391|0.304800609601219
C3552|/ Louisiana South|4759|11732
C3553|/ Louisiana South (ftUS)|4759|15392|0.304800609601219
C3554|/ Maine CS2000 Central|4759|11854
C3555|/ Maine CS2000 East|4759|11851
C3556|/ Maine CS2000 West|4759|11853
C3557|/ Maine East|4759|11831
C3558|/ Maine West|4759|11832
C3559|/ Maryland|4759|11930
C3560|/ Utah North (ftUS)|4269|15297|0.304800609601219
C3561|/ Hawaii zone 1|4135|15101|0.304800609601219
C3562|/ Hawaii zone 2|4135|15102|0.304800609601219
C3563|/ Hawaii zone 3|4135|15103|0.304800609601219
C3564|/ Hawaii zone 4|4135|15104|0.304800609601219
C3565|/ Hawaii zone 5|4135|15105|0.304800609601219
C3566|/ Utah Central (ftUS)|4269|15298|0.304800609601219
C3567|/ Utah South (ftUS)|4269|15299|0.304800609601219
C3568|/ Utah North (ftUS)|4152|15297|0.304800609601219
C3569|/ Utah Central (ftUS)|4152|15298|0.304800609601219
C3570|/ Utah South (ftUS)|4152|15299|0.304800609601219
C3571|/ North Pole LAEA Bering Sea|4326|17295
C3572|/ North Pole LAEA Alaska|4326|17296
C3573|/ North Pole LAEA Canada|4326|17297
C3574|/ North Pole LAEA Atlantic|4326|17298
C3575|/ North Pole LAEA Europe|4326|17299
C3576|/ North Pole LAEA Russia|4326|17300
C3577|/ Australian Albers|4283|17365
C3578|/ Yukon Albers|4269|19858
C3579|/ Yukon Albers|4617|19858
C3580|/ NWT Lambert|4269|19857
C3581|/ NWT Lambert|4617|19857
C3582|/ Maryland (ftUS)|4759|15330|0.304800609601219
C3583|/ Massachusetts Island|4759|12032
C3584|/ Massachusetts Island (ftUS)|4759|15332|0.304800609601219
C3585|/ Massachusetts Mainland|4759|12031
C3586|/ Massachusetts Mainland (ftUS)|4759|15331|0.304800609601219
C3587|/ Michigan Central|4759|12142
C3588|/ Michigan Central (ft)|4759|15334|0.3048
C3589|/ Michigan North|4759|12141
C3590|/ Michigan North (ft)|4759|15333|0.3048
C3591|/ Michigan Oblique Mercator|4759|12150
C3592|/ Michigan South|4759|12143
C3593|/ Michigan South (ft)|4759|15335|0.3048
C3594|/ Minnesota Central|4759|12232
C3595|/ Minnesota North|4759|12231
C3596|/ Minnesota South|4759|12233
C3597|/ Mississippi East|4759|12331
C3598|/ Mississippi East (ftUS)|4759|15336|0.304800609601219
C3599|/ Mississippi West|4759|12332
C3600|/ Mississippi West (ftUS)|4759|15337|0.304800609601219
C3601|/ Missouri Central|4759|12432
C3602|/ Missouri East|4759|12431
C3603|/ Missouri West|4759|12433
C3604|/ Montana|4759|12530
C3605|/ Montana (ft)|4759|15338|0.3048
C3606|/ Nebraska|4759|12630
C3607|/ Nevada Central|4759|12732
C3608|/ Nevada Central (ftUS)|4759|15382|0.304800609601219
C3609|/ Nevada East|4759|12731
C3610|/ Nevada East (ftUS)|4759|15381|0.304800609601219
C3611|/ Nevada West|4759|12733
C3612|/ Nevada West (ftUS)|4759|15383|0.304800609601219
C3613|/ New Hampshire|4759|12830
C3614|/ New Hampshire (ftUS)|4759|15389|0.304800609601219
C3615|/ New Jersey|4759|12930
C3616|/ New Jersey (ftUS)|4759|15384|0.304800609601219
C3617|/ New Mexico Central|4759|13032
C3618|/ New Mexico Central (ftUS)|4759|15340|0.304800609601219
C3619|/ New Mexico East|4759|13031
C3620|/ New Mexico East (ftUS)|4759|15339|0.304800609601219
C3621|/ New Mexico West|4759|13033
C3622|/ New Mexico West (ftUS)|4759|15341|0.304800609601219
C3623|/ New York Central|4759|13132
C3624|/ New York Central (ftUS)|4759|15343|0.304800609601219
C3625|/ New York East|4759|13131
C3626|/ New York East (ftUS)|4759|15342|0.304800609601219
C3627|/ New York Long Island|4759|13134
C3628|/ New York Long Island (ftUS)|4759|15345|0.304800609601219
C3629|/ New York West|4759|13133
C3630|/ New York West (ftUS)|4759|15344|0.304800609601219
C3631|/ North Carolina|4759|13230
C3632|/ North Carolina (ftUS)|4759|15346|0.304800609601219
C3633|/ North Dakota North|4759|13331
C3634|/ North Dakota North (ft)|4759|15347|0.3048
C3635|/ North Dakota South|4759|13332
C3636|/ North Dakota South (ft)|4759|15348|0.3048
C3637|/ Ohio North|4759|13431
C3638|/ Ohio South|4759|13432
C3639|/ Oklahoma North|4759|13531
C3640|/ Oklahoma North (ftUS)|4759|15349|0.304800609601219
C3641|/ Oklahoma South|4759|13532
C3642|/ Oklahoma South (ftUS)|4759|15350|0.304800609601219
C3643|/ Oregon LCC (m)|4759|13633
C3644|/ Oregon GIC Lambert (ft)|4759|15374|0.3048
C3645|/ Oregon North|4759|13631
C3646|/ Oregon North (ft)|4759|15351|0.3048
C3647|/ Oregon South|4759|13632
C3648|/ Oregon South (ft)|4759|15352|0.3048
C3649|/ Pennsylvania North|4759|13731
C3650|/ Pennsylvania North (ftUS)|4759|15353|0.304800609601219
C3651|/ Pennsylvania South|4759|13732
C3652|/ Pennsylvania South (ftUS)|4759|15354|0.304800609601219
C3653|/ Rhode Island|4759|13830
C3654|/ Rhode Island (ftUS)|4759|15390|0.304800609601219
C3655|/ South Carolina|4759|13930
C3656|/ South Carolina (ft)|4759|15355|0.3048
C3657|/ South Dakota North|4759|14031
C3658|/ South Dakota North (ftUS)|4759|15394|0.304800609601219
C3659|/ South Dakota South|4759|14032
C3660|/ South Dakota South (ftUS)|4759|15395|0.304800609601219
C3661|/ Tennessee|4759|14130
C3662|/ Tennessee (ftUS)|4759|15356|0.304800609601219
C3663|/ Texas Central|4759|14233
C3664|/ Texas Central (ftUS)|4759|15359|0.304800609601219
C3665|/ Texas Centric Albers Equal Area|4759|14254
C3666|/ Texas Centric Lambert Conformal|4759|14253
C3667|/ Texas North|4759|14231
C3668|/ Texas North (ftUS)|4759|15357|0.304800609601219
C3669|/ Texas North Central|4759|14232
C3670|/ Texas North Central (ftUS)|4759|15358|0.304800609601219
C3671|/ Texas South|4759|14235
C3672|/ Texas South (ftUS)|4759|15361|0.304800609601219
C3673|/ Texas South Central|4759|14234
C3674|/ Texas South Central (ftUS)|4759|15360|0.304800609601219
C3675|/ Utah Central|4759|14332
C3676|/ Utah Central (ft)|4759|15363|0.3048
C3677|/ Utah Central (ftUS)|4759|15298|0.304800609601219
C3678|/ Utah North|4759|14331
C3679|/ Utah North (ft)|4759|15362|0.3048
C3680|/ Utah North (ftUS)|4759|15297|0.304800609601219
C3681|/ Utah South|4759|14333
C3682|/ Utah South (ft)|4759|15364|0.3048
C3683|/ Utah South (ftUS)|4759|15299|0.304800609601219
C3684|/ Vermont|4759|14430
C3685|/ Virginia North|4759|14531
C3686|/ Virginia North (ftUS)|4759|15365|0.304800609601219
C3687|/ Virginia South|4759|14532
C3688|/ Virginia South (ftUS)|4759|15366|0.304800609601219
C3689|/ Washington North|4759|14631
C3690|/ Washington North (ftUS)|4759|15367|0.304800609601219
C3691|/ Washington South|4759|14632
C3692|/ Washington South (ftUS)|4759|15368|0.304800609601219
C3693|/ West Virginia North|4759|14731
C3694|/ West Virginia South|4759|14732
C3695|/ Wisconsin Central|4759|14832
C3696|/ Wisconsin Central (ftUS)|4759|15370|0.304800609601219
C3697|/ Wisconsin North|4759|14831
C3698|/ Wisconsin North (ftUS)|4759|15369|0.304800609601219
C3699|/ Wisconsin South|4759|14833
C3700|/ Wisconsin South (ftUS)|4759|15371|0.304800609601219
C3701|/ Wisconsin Transverse Mercator|4759|14841
C3702|/ Wyoming East|4759|14931
C3703|/ Wyoming East Central|4759|14932
C3704|/ Wyoming West Central|4759|14933
C3705|/ Wyoming West|4759|14934
C3706|/ UTM zone 59N|4759|16059
C3707|/ UTM zone 60N|4759|16060
C3708|/ UTM zone 1N|4759|16001
C3709|/ UTM zone 2N|4759|16002
C3710|/ UTM zone 3N|4759|16003
C3711|/ UTM zone 4N|4759|16004
C3712|/ UTM zone 5N|4759|16005
C3713|/ UTM zone 6N|4759|16006
C3714|/ UTM zone 7N|4759|16007
C3715|/ UTM zone 8N|4759|16008
C3716|/ UTM zone 9N|4759|16009
C3717|/ UTM zone 10N|4759|16010
C3718|/ UTM zone 11N|4759|16011
C3719|/ UTM zone 12N|4759|16012
C3720|/ UTM zone 13N|4759|16013
C3721|/ UTM zone 14N|4759|16014
C3722|/ UTM zone 15N|4759|16015
C3723|/ UTM zone 16N|4759|16016
C3724|/ UTM zone 17N|4759|16017
C3725|/ UTM zone 18N|4759|16018
C3726|/ UTM zone 19N|4759|16019
C3727|/ TM Reunion|4626|19856
C3728|/ Ohio North (ftUS)|4759|13433|0.304800609601219
C3729|/ Ohio South (ftUS)|4759|13434|0.304800609601219
C3730|/ Wyoming East (ftUS)|4759|14935|0.304800609601219
C3731|/ Wyoming East Central (ftUS)|4759|14936|0.304800609601219
C3732|/ Wyoming West Central (ftUS)|4759|14937|0.304800609601219
C3733|/ Wyoming West (ftUS)|4759|14938|0.304800609601219
C3734|/ Ohio North (ftUS)|4269|13433|0.304800609601219
C3735|/ Ohio South (ftUS)|4269|13434|0.304800609601219
C3736|/ Wyoming East (ftUS)|4269|14935|0.304800609601219
C3737|/ Wyoming East Central (ftUS)|4269|14936|0.304800609601219
C3738|/ Wyoming West Central (ftUS)|4269|14937|0.304800609601219
C3739|/ Wyoming West (ftUS)|4269|14938|0.304800609601219
C3740|/ UTM zone 10N|4152|16010
C3741|/ UTM zone 11N|4152|16011
C3742|/ UTM zone 12N|4152|16012
C3743|/ UTM zone 13N|4152|16013
C3744|/ UTM zone 14N|4152|16014
C3745|/ UTM zone 15N|4152|16015
C3746|/ UTM zone 16N|4152|16016
C3747|/ UTM zone 17N|4152|16017
C3748|/ UTM zone 18N|4152|16018
C3749|/ UTM zone 19N|4152|16019
C3750|/ UTM zone 4N|4152|16004
C3751|/ UTM zone 5N|4152|16005
C3752|/ Mercator 41|4326|19855
C3753|/ Ohio North (ftUS)|4152|13433|0.304800609601219
C3754|/ Ohio South (ftUS)|4152|13434|0.304800609601219
C3755|/ Wyoming East (ftUS)|4152|14935|0.304800609601219
C3756|/ Wyoming East Central (ftUS)|4152|14936|0.304800609601219
C3757|/ Wyoming West Central (ftUS)|4152|14937|0.304800609601219
C3758|/ Wyoming West (ftUS)|4152|14938|0.304800609601219
C3759|/ Hawaii zone 3 (ftUS)|4269|15138|0.304800609601219
C3760|/ Hawaii zone 3 (ftUS)|4152|15138|0.304800609601219
C3761|/ UTM zone 22N|4617|16022
C3762|/ South Georgia Lambert|4326|19854
C3763|/ Portugal TM06|4258|19853
C3764|/ Chatham Island Circuit 2000|4167|17959
C3765|/ Croatia TM|4761|19851
C3766|/ Croatia LCC|4761|19852
C3767|/ UTM zone 33N|4761|16033
C3768|/ UTM zone 34N|4761|16034
C3769|/ UTM zone 20N|4216|16020
C3770|/ Bermuda 2000 National Grid|4762|19849
C3771|/ Alberta 3TM ref merid 111 W|4267|17722
C3772|/ Alberta 3TM ref merid 114 W|4267|17723
C3773|/ Alberta 3TM ref merid 117 W|4267|17724
C3774|/ Alberta 3TM ref merid 120 W|4267|17725
C3775|/ Alberta 3TM ref merid 111 W|4269|17722
C3776|/ Alberta 3TM ref merid 114 W|4269|17723
C3777|/ Alberta 3TM ref merid 117 W|4269|17724
C3778|/ Alberta 3TM ref merid 120 W|4269|17725
C3779|/ Alberta 3TM ref merid 111 W|4617|17722
C3780|/ Alberta 3TM ref merid 114 W|4617|17723
C3781|/ Alberta 3TM ref merid 117 W|4617|17724
C3782|/ Alberta 3TM ref merid 120 W|4617|17725
C3783|/ Pitcairn TM 2006|4763|19848
C3784|/ UTM zone 9S|4729|16109
C3785|/ Mercator|4055|19847
C3786|World Equidistant Cylindrical (Sphere)|4047|19968
C3787|/ Slovene National Grid|4312|19845
C3788|/ Auckland Islands TM 2000|4167|17960
C3789|/ Campbell Island TM 2000|4167|17961
C3790|/ Antipodes Islands TM 2000|4167|17962
C3791|/ Raoul Island TM 2000|4167|17963
C3793|/ Chatham Islands TM 2000|4167|17965
C3794|/ Slovene National Grid|4765|19845
C3795|/ Cuba Norte|4267|18063
C3796|/ Cuba Sur|4267|18064
C3797|/ MTQ Lambert|4267|19844
C3798|/ MTQ Lambert|4269|19844
C3799|/ MTQ Lambert|4617|19844
C3800|/ Alberta 3TM ref merid 120 W|4267|17726
C3801|/ Alberta 3TM ref merid 120 W|4269|17726
C3802|/ Alberta 3TM ref merid 120 W|4617|17726
C3812|/ Belgian Lambert 2008|4258|3811
C3814|/ Mississippi TM|4269|3813
C3815|/ Mississippi TM|4152|3813
C3816|/ Mississippi TM|4759|3813
C3825|/ TM2 zone 119|3824|3818
C3826|/ TM2 zone 121|3824|3820
C3827|/ TM2 zone 119|3821|3818
C3828|/ TM2 zone 121|3821|3820
C3829|/ UTM zone 51N|4236|16051
C3832|/ PDC Mercator|4326|3831
C3833|/ Gauss-Kruger zone 2|4179|16202
C3834|/ Gauss-Kruger zone 2|4178|16202
C3835|/ Gauss-Kruger zone 3|4178|16203
C3836|/ Gauss-Kruger zone 4|4178|16204
C3837|/ 3-degree Gauss-Kruger zone 3|4179|16263
C3838|/ 3-degree Gauss-Kruger zone 4|4179|16264
C3839|/ 3-degree Gauss-Kruger zone 9|4179|16269
C3840|/ 3-degree Gauss-Kruger zone 10|4179|16270
C3841|/ 3-degree Gauss-Kruger zone 6|4178|16266
C3842|/ 3-degree Gauss-Kruger zone 7|4178|16266
C3843|/ 3-degree Gauss-Kruger zone 8|4178|16266
C3844|/ Stereo70|4179|19926
C3845|/ RT90 7.5 gon V emulation|4619|17339
C3846|/ RT90 5 gon V emulation|4619|17340
C3847|/ RT90 2.5 gon V emulation|4619|17341
C3848|/ RT90 0 gon emulation|4619|17342
C3849|/ RT90 2.5 gon O emulation|4619|17343
C3850|/ RT90 5 gon O emulation|4619|17344
C3851|/ NZCS2000|4167|17964
C3852|/ DGLC2000|4764|17966
C3854|County ST74|4619|3853
C3857|/ Pseudo-Mercator|4326|3856
C3873|/ GK19FIN|4258|3860
C3874|/ GK20FIN|4258|3861
C3875|/ GK21FIN|4258|3862
C3876|/ GK22FIN|4258|3863
C3877|/ GK23FIN|4258|3864
C3878|/ GK24FIN|4258|3865
C3879|/ GK25FIN|4258|3866
C3880|/ GK26FIN|4258|3867
C3881|/ GK27FIN|4258|3868
C3882|/ GK28FIN|4258|3869
C3883|/ GK29FIN|4258|3870
C3884|/ GK30FIN|4258|3871
C3885|/ GK31FIN|4258|3872
C3890|/ UTM zone 37N|3889|16037
C3891|/ UTM zone 38N|3889|16038
C3892|/ UTM zone 39N|3889|16039
C3893|/ Iraq National Grid|4230|19907
C3907|/ Balkans zone 5|3906|18275
C3908|/ Balkans zone 6|3906|18276
C3909|/ Balkans zone 7|3906|18277
C3910|/ Balkans zone 8|3906|18278
C3911|/ Slovenia Grid|3906|19967
C3912|/ Slovene National Grid|3906|19845
C3920|/ UTM zone 20N|4139|16020
C3942|/ CC42|4171|18101
C3943|/ CC43|4171|18102
C3944|/ CC44|4171|18103
C3945|/ CC45|4171|18104
C3946|/ CC46|4171|18105
C3947|/ CC47|4171|18106
C3948|/ CC48|4171|18107
C3949|/ CC49|4171|18108
C3950|/ CC50|4171|18109
C3968|/ Virginia Lambert|4269|3967
C3969|/ Virginia Lambert|4152|3967
C3970|/ Virginia Lambert|4759|3967
C3973|/ NSIDC EASE-Grid North|4326|3897
C3974|/ NSIDC EASE-Grid South|4326|3898
C3975|/ NSIDC EASE-Grid Global|4326|19869
C3976|/ NSIDC Sea Ice Polar Stereographic South|4326|19866
C3978|/ Canada Atlas Lambert|4269|3977
C3979|/ Canada Atlas Lambert|4617|3977
C3985|/ Katanga Lambert|4695|3980
C3986|/ Katanga Gauss zone A|4695|3981
C3987|/ Katanga Gauss zone B|4695|3982
C3988|/ Katanga Gauss zone C|4695|3983
C3989|/ Katanga Gauss zone D|4695|3984
C3991|Puerto Rico State Plane CS of 1927|4139|15201|0.304800609601219
C3992|/ St. Croix|4139|15202|0.304800609601219
C3993|/ Guam SPCS|4675|15400
C3994|/ Mercator 41|4326|19843
C3995|/ Arctic Polar Stereographic|4326|19842
C3996|/ IBCAO Polar Stereographic|4326|19840
C3997|/ Dubai Local TM|4326|19839
C4026|/ Moldova TM|4023|3999
C4037|/ TMzn35N|4326|16035
C4038|/ TMzn36N|4326|16036
C4048|/ Congo TM zone 12|4046|17412
C4049|/ Congo TM zone 14|4046|17414
C4050|/ Congo TM zone 16|4046|17416
C4051|/ Congo TM zone 18|4046|17418
C4056|/ Congo TM zone 20|4046|17420
C4057|/ Congo TM zone 22|4046|17422
C4058|/ Congo TM zone 24|4046|17424
C4059|/ Congo TM zone 26|4046|17426
C4060|/ Congo TM zone 28|4046|17428
C4061|/ UTM zone 33S|4046|16133
C4062|/ UTM zone 34S|4046|16134
C4063|/ UTM zone 35S|4046|16135
C4071|/ UTM zone 23S|4224|16123
C4082|/ UTM zone 27N|4081|16027
C4083|/ UTM zone 28N|4081|16028
C4087|/ World Equidistant Cylindrical|4326|4085
C4088|World Equidistant Cylindrical (Sphere)|4047|4086
C4093|/ DKTM1|4258|4089
C4094|/ DKTM2|4258|4090
C4095|/ DKTM3|4258|4091
C4096|/ DKTM4|4258|4092
C4217|/ BLM 59N (ftUS)|4269|4186|0.304800609601219
C4390|/ Johor Grid|4245|4114
C4391|/ Sembilan and Melaka Grid|4245|4115
C4392|/ Pahang Grid|4245|4116
C4393|/ Selangor Grid|4245|4117
C4394|/ Terengganu Grid|4245|4177
C4395|/ Pinang Grid|4245|4305
C4396|/ Kedah and Perlis Grid|4245|4320
C4397|/ Perak Revised Grid|4245|4321
C4398|/ Kelantan Grid|4245|4323
C4399|/ BLM 59N (ftUS)|4267|4186|0.304800609601219
C4400|/ BLM 60N (ftUS)|4267|4187|0.304800609601219
C4401|/ BLM 1N (ftUS)|4267|4101|0.304800609601219
C4402|/ BLM 2N (ftUS)|4267|4102|0.304800609601219
C4403|/ BLM 3N (ftUS)|4267|4103|0.304800609601219
C4404|/ BLM 4N (ftUS)|4267|4104|0.304800609601219
C4405|/ BLM 5N (ftUS)|4267|4105|0.304800609601219
C4406|/ BLM 6N (ftUS)|4267|4106|0.304800609601219
C4407|/ BLM 7N (ftUS)|4267|4107|0.304800609601219
C4408|/ BLM 8N (ftUS)|4267|4108|0.304800609601219
C4409|/ BLM 9N (ftUS)|4267|4109|0.304800609601219
C4410|/ BLM 10N (ftUS)|4267|4110|0.304800609601219
C4411|/ BLM 11N (ftUS)|4267|4111|0.304800609601219
C4412|/ BLM 12N (ftUS)|4267|4112|0.304800609601219
C4413|/ BLM 13N (ftUS)|4267|4113|0.304800609601219
C4414|/ Guam Map Grid|4152|4325
C4415|/ Katanga Lambert|4695|4416
C4417|/ 3-degree Gauss-Kruger zone 7|4178|16267
C4418|/ BLM 18N (ftUS)|4267|4118|0.304800609601219
C4419|/ BLM 19N (ftUS)|4267|4119|0.304800609601219
C4420|/ BLM 60N (ftUS)|4269|4187|0.304800609601219
C4421|/ BLM 1N (ftUS)|4269|4101|0.304800609601219
C4422|/ BLM 2N (ftUS)|4269|4102|0.304800609601219
C4423|/ BLM 3N (ftUS)|4269|4103|0.304800609601219
C4424|/ BLM 4N (ftUS)|4269|4104|0.304800609601219
C4425|/ BLM 5N (ftUS)|4269|4105|0.304800609601219
C4426|/ BLM 6N (ftUS)|4269|4106|0.304800609601219
C4427|/ BLM 7N (ftUS)|4269|4107|0.304800609601219
C4428|/ BLM 8N (ftUS)|4269|4108|0.304800609601219
C4429|/ BLM 9N (ftUS)|4269|4109|0.304800609601219
C4430|/ BLM 10N (ftUS)|4269|4110|0.304800609601219
C4431|/ BLM 11N (ftUS)|4269|4111|0.304800609601219
C4432|/ BLM 12N (ftUS)|4269|4112|0.304800609601219
C4433|/ BLM 13N (ftUS)|4269|4113|0.304800609601219
C4434|/ 3-degree Gauss-Kruger zone 8|4178|16268
C4437|/ Puerto Rico and Virgin Is.|4759|15230
C4438|/ BLM 18N (ftUS)|4269|4118|0.304800609601219
C4439|/ BLM 19N (ftUS)|4269|4119|0.304800609601219
C4455|/ Pennsylvania South|4267|4436|0.304800609601219
C4456|/ New York Long Island|4267|4454|0.304800609601219
C4457|/ South Dakota North (ftUS)|4269|15394|0.304800609601219
C4462|/ Australian Centre for Remote Sensing Lambert|4326|4460
C4467|/ UTM zone 21N|4463|16021
C4471|/ UTM zone 38S|4470|16138
C4474|Cadastre 1997 / UTM zone 38S|4632|16138
C4484|/ UTM zone 11N|4483|16011
C4485|/ UTM zone 12N|4483|16012
C4486|/ UTM zone 13N|4483|16013
C4487|/ UTM zone 14N|4483|16014
C4488|/ UTM zone 15N|4483|16015
C4489|/ UTM zone 16N|4483|16016
C4491|CGCS2000 / Gauss-Kruger zone 13|4490|16213
C4492|CGCS2000 / Gauss-Kruger zone 14|4490|16214
C4493|CGCS2000 / Gauss-Kruger zone 15|4490|16215
C4494|CGCS2000 / Gauss-Kruger zone 16|4490|16216
C4495|CGCS2000 / Gauss-Kruger zone 17|4490|16217
C4496|CGCS2000 / Gauss-Kruger zone 18|4490|16218
C4497|CGCS2000 / Gauss-Kruger zone 19|4490|16219
C4498|CGCS2000 / Gauss-Kruger zone 20|4490|16220
C4499|CGCS2000 / Gauss-Kruger zone 21|4490|16221
C4500|CGCS2000 / Gauss-Kruger zone 22|4490|16222
C4501|CGCS2000 / Gauss-Kruger zone 23|4490|16223
C4502|CGCS2000 / Gauss-Kruger CM 75E|4490|16313
C4503|CGCS2000 / Gauss-Kruger CM 81E|4490|16314
C4504|CGCS2000 / Gauss-Kruger CM 87E|4490|16315
C4505|CGCS2000 / Gauss-Kruger CM 93E|4490|16316
C4506|CGCS2000 / Gauss-Kruger CM 99E|4490|16317
C4507|CGCS2000 / Gauss-Kruger CM 105E|4490|16318
C4508|CGCS2000 / Gauss-Kruger CM 111E|4490|16319
C4509|CGCS2000 / Gauss-Kruger CM 117E|4490|16320
C4510|CGCS2000 / Gauss-Kruger CM 123E|4490|16321
C4511|CGCS2000 / Gauss-Kruger CM 129E|4490|16322
C4512|CGCS2000 / Gauss-Kruger CM 135E|4490|16323
C4513|CGCS2000 / 3-degree Gauss-Kruger zone 25|4490|16285
C4514|CGCS2000 / 3-degree Gauss-Kruger zone 26|4490|16286
C4515|CGCS2000 / 3-degree Gauss-Kruger zone 27|4490|16287
C4516|CGCS2000 / 3-degree Gauss-Kruger zone 28|4490|16288
C4517|CGCS2000 / 3-degree Gauss-Kruger zone 29|4490|16289
C4518|CGCS2000 / 3-degree Gauss-Kruger zone 30|4490|16290
C4519|CGCS2000 / 3-degree Gauss-Kruger zone 31|4490|16291
C4520|CGCS2000 / 3-degree Gauss-Kruger zone 32|4490|16292
C4521|CGCS2000 / 3-degree Gauss-Kruger zone 33|4490|16293
C4522|CGCS2000 / 3-degree Gauss-Kruger zone 34|4490|16294
C4523|CGCS2000 / 3-degree Gauss-Kruger zone 35|4490|16295
C4524|CGCS2000 / 3-degree Gauss-Kruger zone 36|4490|16296
C4525|CGCS2000 / 3-degree Gauss-Kruger zone 37|4490|16297
C4526|CGCS2000 / 3-degree Gauss-Kruger zone 38|4490|16298
C4527|CGCS2000 / 3-degree Gauss-Kruger zone 39|4490|16299
C4528|CGCS2000 / 3-degree Gauss-Kruger zone 40|4490|16070
C4529|CGCS2000 / 3-degree Gauss-Kruger zone 41|4490|16071
C4530|CGCS2000 / 3-degree Gauss-Kruger zone 42|4490|16072
C4531|CGCS2000 / 3-degree Gauss-Kruger zone 43|4490|16073
C4532|CGCS2000 / 3-degree Gauss-Kruger zone 44|4490|16074
C4533|CGCS2000 / 3-degree Gauss-Kruger zone 45|4490|16075
C4534|CGCS2000 / 3-degree Gauss-Kruger CM 75E|4490|16313
C4535|CGCS2000 / 3-degree Gauss-Kruger CM 78E|4490|16386
C4536|CGCS2000 / 3-degree Gauss-Kruger CM 81E|4490|16314
C4537|CGCS2000 / 3-degree Gauss-Kruger CM 84E|4490|16388
C4538|CGCS2000 / 3-degree Gauss-Kruger CM 87E|4490|16315
C4539|CGCS2000 / 3-degree Gauss-Kruger CM 90E|4490|16390
C4540|CGCS2000 / 3-degree Gauss-Kruger CM 93E|4490|16316
C4541|CGCS2000 / 3-degree Gauss-Kruger CM 96E|4490|16392
C4542|CGCS2000 / 3-degree Gauss-Kruger CM 99E|4490|16317
C4543|CGCS2000 / 3-degree Gauss-Kruger CM 102E|4490|16394
C4544|CGCS2000 / 3-degree Gauss-Kruger CM 105E|4490|16318
C4545|CGCS2000 / 3-degree Gauss-Kruger CM 108E|4490|16396
C4546|CGCS2000 / 3-degree Gauss-Kruger CM 111E|4490|16319
C4547|CGCS2000 / 3-degree Gauss-Kruger CM 114E|4490|16398
C4548|CGCS2000 / 3-degree Gauss-Kruger CM 117E|4490|16320
C4549|CGCS2000 / 3-degree Gauss-Kruger CM 120E|4490|16170
C4550|CGCS2000 / 3-degree Gauss-Kruger CM 123E|4490|16321
C4551|CGCS2000 / 3-degree Gauss-Kruger CM 126E|4490|16172
C4552|CGCS2000 / 3-degree Gauss-Kruger CM 129E|4490|16322
C4553|CGCS2000 / 3-degree Gauss-Kruger CM 132E|4490|16174
C4554|CGCS2000 / 3-degree Gauss-Kruger CM 135E|4490|16323
C4559|/ UTM zone 20N|4558|16020
C4568|/ Gauss-Kruger zone 13|4555|16213
C4569|/ Gauss-Kruger zone 14|4555|16214
C4570|/ Gauss-Kruger zone 15|4555|16215
C4571|/ Gauss-Kruger zone 16|4555|16216
C4572|/ Gauss-Kruger zone 17|4555|16217
C4573|/ Gauss-Kruger zone 18|4555|16218
C4574|/ Gauss-Kruger zone 19|4555|16219
C4575|/ Gauss-Kruger zone 20|4555|16220
C4576|/ Gauss-Kruger zone 21|4555|16221
C4577|/ Gauss-Kruger zone 22|4555|16222
C4578|/ Gauss-Kruger zone 23|4555|16223
C4579|/ Gauss-Kruger CM 75E|4555|16313
C4580|/ Gauss-Kruger CM 81E|4555|16314
C4581|/ Gauss-Kruger CM 87E|4555|16315
C4582|/ Gauss-Kruger CM 93E|4555|16316
C4583|/ Gauss-Kruger CM 99E|4555|16317
C4584|/ Gauss-Kruger CM 105E|4555|16318
C4585|/ Gauss-Kruger CM 111E|4555|16319
C4586|/ Gauss-Kruger CM 117E|4555|16320
C4587|/ Gauss-Kruger CM 123E|4555|16321
C4588|/ Gauss-Kruger CM 129E|4555|16322
C4589|/ Gauss-Kruger CM 135E|4555|16323
C4647|/ UTM zone 32N (zE-N)|4258|4648
C4652|/ 3-degree Gauss-Kruger zone 25|4555|16285
C4653|/ 3-degree Gauss-Kruger zone 26|4555|16286
C4654|/ 3-degree Gauss-Kruger zone 27|4555|16287
C4655|/ 3-degree Gauss-Kruger zone 28|4555|16288
C4656|/ 3-degree Gauss-Kruger zone 29|4555|16289
C4766|/ 3-degree Gauss-Kruger zone 30|4555|16290
C4767|/ 3-degree Gauss-Kruger zone 31|4555|16291
C4768|/ 3-degree Gauss-Kruger zone 32|4555|16292
C4769|/ 3-degree Gauss-Kruger zone 33|4555|16293
C4770|/ 3-degree Gauss-Kruger zone 34|4555|16294
C4771|/ 3-degree Gauss-Kruger zone 35|4555|16295
C4772|/ 3-degree Gauss-Kruger zone 36|4555|16296
C4773|/ 3-degree Gauss-Kruger zone 37|4555|16297
C4774|/ 3-degree Gauss-Kruger zone 38|4555|16298
C4775|/ 3-degree Gauss-Kruger zone 39|4555|16299
C4776|/ 3-degree Gauss-Kruger zone 40|4555|16070
C4777|/ 3-degree Gauss-Kruger zone 41|4555|16071
C4778|/ 3-degree Gauss-Kruger zone 42|4555|16072
C4779|/ 3-degree Gauss-Kruger zone 43|4555|16073
C4780|/ 3-degree Gauss-Kruger zone 44|4555|16074
C4781|/ 3-degree Gauss-Kruger zone 45|4555|16075
C4782|/ 3-degree Gauss-Kruger CM 75E|4555|16313
C4783|/ 3-degree Gauss-Kruger CM 78E|4555|16386
C4784|/ 3-degree Gauss-Kruger CM 81E|4555|16314
C4785|/ 3-degree Gauss-Kruger CM 84E|4555|16388
C4786|/ 3-degree Gauss-Kruger CM 87E|4555|16315
C4787|/ 3-degree Gauss-Kruger CM 90E|4555|16390
C4788|/ 3-degree Gauss-Kruger CM 93E|4555|16316
C4789|/ 3-degree Gauss-Kruger CM 96E|4555|16392
C4790|/ 3-degree Gauss-Kruger CM 99E|4555|16317
C4791|/ 3-degree Gauss-Kruger CM 102E|4555|16394
C4792|/ 3-degree Gauss-Kruger CM 105E|4555|16318
C4793|/ 3-degree Gauss-Kruger CM 108E|4555|16396
C4794|/ 3-degree Gauss-Kruger CM 111E|4555|16319
C4795|/ 3-degree Gauss-Kruger CM 114E|4555|16398
C4796|/ 3-degree Gauss-Kruger CM 117E|4555|16320
C4797|/ 3-degree Gauss-Kruger CM 120E|4555|16170
C4798|/ 3-degree Gauss-Kruger CM 123E|4555|16321
C4799|/ 3-degree Gauss-Kruger CM 126E|4555|16172
C4800|/ 3-degree Gauss-Kruger CM 129E|4555|16322
C4812|/ 3-degree Gauss-Kruger CM 132E|4555|16174
C4822|/ 3-degree Gauss-Kruger CM 135E|4555|16323
C4826|/ Cape Verde National|4326|4825
C4839|/ LCC Germany (N-E)|4258|4838
C4855|/ NTM zone 5|4258|4845
C4856|/ NTM zone 6|4258|4846
C4857|/ NTM zone 7|4258|4847
C4858|/ NTM zone 8|4258|4848
C4859|/ NTM zone 9|4258|4849
C4860|/ NTM zone 10|4258|4850
C4861|/ NTM zone 11|4258|4851
C4862|/ NTM zone 12|4258|4852
C4863|/ NTM zone 13|4258|4853
C4864|/ NTM zone 14|4258|4854
C4865|/ NTM zone 15|4258|4841
C4866|/ NTM zone 16|4258|4842
C4867|/ NTM zone 17|4258|4843
C4868|/ NTM zone 18|4258|4844
C4869|/ NTM zone 19|4258|4881
C4870|/ NTM zone 20|4258|5000
C4871|/ NTM zone 21|4258|5001
C4872|/ NTM zone 22|4258|5002
C4873|/ NTM zone 23|4258|5003
C4874|/ NTM zone 24|4258|5004
C4875|/ NTM zone 25|4258|5005
C4876|/ NTM zone 26|4258|5006
C4877|/ NTM zone 27|4258|5007
C4878|/ NTM zone 28|4258|5008
C4879|/ NTM zone 29|4258|5009
C4880|/ NTM zone 30|4258|5010
C5014|/ UTM zone 25N|5013|16025
C5015|/ UTM zone 26N|5013|16026
C5016|/ UTM zone 28N|5013|16028
C5017|/ Portugal Bonne New|4666|5019|1|south
C5018|/ Portuguese Grid New|4207|5020
C5041|/ UPS North (E,N)|4326|16061
C5042|/ UPS South (E,N)|4326|16161
C5048|/ TM35FIN(N,E)|4258|16065
C5069|/ Conus Albers|4267|5068
C5070|/ Conus Albers|4269|5068
C5071|/ Conus Albers|4152|5068
C5072|/ Conus Albers|4759|5068
C5105|/ NTM zone 5|4258|5135
C5106|/ NTM zone 6|4258|5136
C5107|/ NTM zone 7|4258|5137
C5108|/ NTM zone 8|4258|5138
C5109|/ NTM zone 9|4258|5139
C5110|/ NTM zone 10|4258|5140
C5111|/ NTM zone 11|4258|5141
C5112|/ NTM zone 12|4258|5142
C5113|/ NTM zone 13|4258|5143
C5114|/ NTM zone 14|4258|5144
C5115|/ NTM zone 15|4258|5145
C5116|/ NTM zone 16|4258|5146
C5117|/ NTM zone 17|4258|5147
C5118|/ NTM zone 18|4258|5148
C5119|/ NTM zone 19|4258|5149
C5120|/ NTM zone 20|4258|5150
C5121|/ NTM zone 21|4258|5151
C5122|/ NTM zone 22|4258|5152
C5123|/ NTM zone 23|4258|5153
C5124|/ NTM zone 24|4258|5154
C5125|/ NTM zone 25|4258|5155
C5126|/ NTM zone 26|4258|5156
C5127|/ NTM zone 27|4258|5157
C5128|/ NTM zone 28|4258|5158
C5129|/ NTM zone 29|4258|5159
C5130|/ NTM zone 30|4258|5160
C5167|/ East Sea Belt|4162|5049
C5168|/ Central Belt Jeju|4162|5131
C5169|/ Korea West Belt|5132|18253
C5170|/ Korea Central Belt|5132|18252
C5171|/ Korea East Belt|5132|18251
C5172|/ Korea East Sea Belt|5132|5049
C5173|/ Modified West Belt|4162|5161
C5174|/ Modified Central Belt|4162|5162
C5175|/ Modified Central Belt Jeju|4162|5163
C5176|/ Modified East Belt|4162|5164
C5177|/ Modified East Sea Belt|4162|5165
C5178|/ Unified CS|4162|5100
C5179|/ Unified CS|4737|5100
C5180|/ West Belt|4737|18253
C5181|/ Central Belt|4737|18252
C5182|/ Central Belt Jeju|4737|5131
C5183|/ East Belt|4737|18251
C5184|/ East Sea Belt|4737|5049
C5185|/ West Belt 2010|4737|5101
C5186|/ Central Belt 2010|4737|5102
C5187|/ East Belt 2010|4737|5103
C5188|/ East Sea Belt 2010|4737|5104
C5221|/ Krovak East North|4818|5218
C5223|/ Gabon TM|4326|5222
C5224|/ Modified Krovak|5229|5219|1|south
C5225|/ Modified Krovak East North|5229|5220
C5234|/ Sri Lanka Grid|4244|5231
C5235|/ Sri Lanka Grid 1999|5233|5232
C5243|/ LCC Germany (E-N)|4258|4838
C5247|/ Brunei BRSO|5246|19894
C5253|/ TM27|5252|16305
C5254|/ TM30|5252|16370
C5255|/ TM33|5252|16306
C5256|/ TM36|5252|16372
C5257|/ TM39|5252|16307
C5258|/ TM42|5252|16374
C5259|/ TM45|5252|16308
C5266|/ Bhutan National Grid|5264|5265
C5269|/ 3-degree Gauss-Kruger zone 9|5252|16269
C5270|/ 3-degree Gauss-Kruger zone 10|5252|16270
C5271|/ 3-degree Gauss-Kruger zone 11|5252|16271
C5272|/ 3-degree Gauss-Kruger zone 12|5252|16272
C5273|/ 3-degree Gauss-Kruger zone 13|5252|16273
C5274|/ 3-degree Gauss-Kruger zone 14|5252|16274
C5275|/ 3-degree Gauss-Kruger zone 15|5252|16275
C5292|/ Bumthang TM|5264|5268
C5293|/ Chhukha TM|5264|5276
C5294|/ Dagana TM|5264|5277
C5295|/ Gasa TM|5264|5278
C5296|/ Ha TM|5264|5279
C5297|/ Lhuentse TM|5264|5280
C5298|/ Mongar TM|5264|5281
C5299|/ Paro TM|5264|5282
C5300|/ Pemagatshel TM|5264|5283
C5301|/ Punakha TM|5264|5313
C5302|/ Samdrup Jongkhar TM|5264|5285
C5303|/ Samtse TM|5264|5286
C5304|/ Sarpang TM|5264|5287
C5305|/ Thimphu TM|5264|5312
C5306|/ Trashigang TM|5264|5289
C5307|/ Trongsa TM|5264|5290
C5308|/ Tsirang TM|5264|5284
C5309|/ Wangdue Phodrang TM|5264|5288
C5310|/ Yangtse TM|5264|5314
C5311|/ Zhemgang TM|5264|5291
C5316|/ Faroe TM|4258|5315
C5320|/ Teranet Ontario Lambert|4269|5319
C5321|/ Teranet Ontario Lambert|4617|5319
C5325|/ Lambert 2004|5324|5326
C5329|/ NEIEZ|4820|5328
C5330|/ NEIEZ|4813|5328
C5331|/ NEIEZ|4804|5328
C5337|/ UTM zone 25S|4208|16125
C5343|/ Argentina 1|5340|18031
C5344|/ Argentina 2|5340|18032
C5345|/ Argentina 3|5340|18033
C5346|/ Argentina 4|5340|18034
C5347|/ Argentina 5|5340|18035
C5348|/ Argentina 6|5340|18036
C5349|/ Argentina 7|5340|18037
C5355|/ UTM zone 20S|5354|16120
C5356|/ UTM zone 19S|5354|16119
C5357|/ UTM zone 21S|5354|16121
C5361|/ UTM zone 19S|5360|16119
C5362|/ UTM zone 18S|5360|16118
C5367|/ CRTM05|5365|5366
C5382|/ UTM zone 21S|5381|16121
C5383|/ UTM zone 22S|5381|16122
C5387|/ UTM zone 18S|5373|16118
C5388|/ UTM zone 17S|5373|16017
C5389|/ UTM zone 19S|5373|16119
C5396|/ UTM zone 26S|4674|16126
C5456|/ Costa Rica Norte|5451|5390
C5457|/ Costa Rica Sur|5451|5394
C5458|Ocotepeque 1935 / Guatemala Norte|4267|18211
C5459|/ Guatemala Sur|5451|18212
C5460|/ El Salvador Lambert|5451|5399
C5461|/ Nicaragua Norte|5451|5439
C5462|/ Nicaragua Sur|5451|5444
C5463|/ UTM zone 17N|4618|16017
C5466|/ Colony Grid|5464|5465
C5469|/ Panama Lambert|5467|5468
C5472|/ Panama Polyconic|5467|5471|0.9143917962
C5479|/ MSLC2000|4764|5475
C5480|/ BCLC2000|4764|5476
C5481|/ PCLC2000|4764|5477
C5482|/ RSPS2000|4764|5478
C5490|/ UTM zone 20N|5489|16020
C5513|/ Krovak|4156|5509|1|south
C5514|/ Krovak East North|4156|5510
C5515|/ Modified Krovak|5228|5511|1|south
C5516|/ Modified Krovak East North|5228|5512
C5518|CI1971 / Chatham Islands Map Grid|4672|5517
C5519|CI1979 / Chatham Islands Map Grid|4673|5517
C5520|/ 3-degree Gauss-Kruger zone 1|4314|16261
C5523|/ Gabon TM 2011|4326|5522
C5530|/ Brazil Polyconic|5527|19941
C5531|/ UTM zone 21S|5527|16121
C5532|SAD69(96) / UTM zone 22S|4618|16122
C5533|/ UTM zone 23S|5527|16123
C5534|/ UTM zone 24S|5527|16124
C5535|/ UTM zone 25S|5527|16125
C5536|/ UTM zone 21S|5524|16121
C5537|/ UTM zone 22S|5524|16122
C5538|/ UTM zone 23S|5524|16123
C5539|/ UTM zone 24S|5524|16124
C5550|/ PNGMG94 zone 54|5546|5547
C5551|/ PNGMG94 zone 55|5546|5548
C5552|/ PNGMG94 zone 56|5546|5549
C5559|/ Guatemala Norte|5451|18211
C5562|/ Gauss-Kruger zone 4|5561|16204
C5563|/ Gauss-Kruger zone 5|5561|16205
C5564|/ Gauss-Kruger zone 6|5561|16206
C5565|/ Gauss-Kruger zone 7|5561|16207
C5566|/ Gauss-Kruger CM 21E|5561|16304
C5567|/ Gauss-Kruger CM 27E|5561|16305
C5568|/ Gauss-Kruger CM 33E|5561|16306
C5569|/ Gauss-Kruger CM 39E|5561|16307
C5570|/ 3-degree Gauss-Kruger zone 7|5561|16267
C5571|/ 3-degree Gauss-Kruger zone 8|5561|16268
C5572|/ 3-degree Gauss-Kruger zone 9|5561|16269
C5573|/ 3-degree Gauss-Kruger zone 10|5561|16270
C5574|/ 3-degree Gauss-Kruger zone 11|5561|16271
C5575|/ 3-degree Gauss-Kruger zone 12|5561|16272
C5576|/ 3-degree Gauss-Kruger zone 13|5561|16273
C5577|/ 3-degree Gauss-Kruger CM 21E|5561|16304
C5578|/ 3-degree Gauss-Kruger CM 24E|5561|16368
C5579|/ 3-degree Gauss-Kruger CM 27E|5561|16305
C5580|/ 3-degree Gauss-Kruger CM 30E|5561|16370
C5581|/ 3-degree Gauss-Kruger CM 33E|5561|16306
C5582|/ 3-degree Gauss-Kruger CM 36E|5561|16372
C5583|/ 3-degree Gauss-Kruger CM 39E|5561|16307
C5588|/ New Brunswick Stereographic (NAD27)|4267|5587|0.3048
C5589|/ Colony Grid|5464|5465|0.3047972654
C5596|/ Fehmarnbelt TM|5593|5595
C5623|/ Michigan East|4267|12101|0.304800609601219
C5624|/ Michigan Old Central|4267|12102|0.304800609601219
C5625|/ Michigan West|4267|12103|0.304800609601219
C5627|/ TM 6 NE|4230|16406
C5629|/ UTM zone 38S|4130|16138
C5631|/ Gauss-Kruger zone 2 (E-N)|4179|16202
C5632|/ LCC Europe|5013|19985
C5633|/ LAEA Europe|5013|19986
C5634|/ LCC Europe|4081|19985
C5635|/ LAEA Europe|4081|19986
C5636|/ LAEA Europe|5252|19986
C5637|/ LCC Europe|5252|19985
C5638|/ LAEA Europe|5324|19986
C5639|/ LCC Europe|5324|19985
C5641|/ Brazil Mercator|4674|5640
C5643|/ SPBA LCC|4230|5642
C5644|/ UTM zone 39S|4627|16139
C5646|/ Vermont (ftUS)|4269|5645|0.304800609601219
C5649|/ UTM zone 31N (zE-N)|4258|5647
C5650|/ UTM zone 33N (zE-N)|4258|5648
C5651|/ UTM zone 31N (N-zE)|4258|5647
C5652|/ UTM zone 32N (N-zE)|4258|4648
C5653|/ UTM zone 33N (N-zE)|4258|5648
C5654|/ Vermont (ftUS)|4152|5645|0.304800609601219
C5655|/ Vermont (ftUS)|4759|5645|0.304800609601219
C5659|/ TM Emilia-Romagna|4265|5658
C5663|/ Gauss-Kruger zone 3 (E-N)|4179|16203
C5664|/ Gauss-Kruger zone 2 (E-N)|4178|16202
C5665|/ Gauss-Kruger zone 3 (E-N)|4178|16203
C5666|/ 3-degree Gauss-Kruger zone 3 (E-N)|4746|16263
C5667|/ 3-degree Gauss-Kruger zone 4 (E-N)|4746|16264
C5668|/ 3-degree Gauss-Kruger zone 4 (E-N)|4745|16264
C5669|/ 3-degree Gauss-Kruger zone 5 (E-N)|4745|16265
C5670|/ 3-degree Gauss-Kruger zone 3 (E-N)|4179|16263
C5671|/ 3-degree Gauss-Kruger zone 4 (E-N)|4179|16264
C5672|/ 3-degree Gauss-Kruger zone 5 (E-N)|4179|16265
C5673|/ 3-degree Gauss-Kruger zone 3 (E-N)|4178|16263
C5674|/ 3-degree Gauss-Kruger zone 4 (E-N)|4178|16264
C5675|/ 3-degree Gauss-Kruger zone 5 (E-N)|4178|16265
C5676|/ 3-degree Gauss-Kruger zone 2 (E-N)|4314|16262
C5677|/ 3-degree Gauss-Kruger zone 3 (E-N)|4314|16263
C5678|/ 3-degree Gauss-Kruger zone 4 (E-N)|4314|16264
C5679|/ 3-degree Gauss-Kruger zone 5 (E-N)|4314|16265
C5680|/ 3-degree Gauss-Kruger zone 1 (E-N)|4314|16261
C5682|/ 3-degree Gauss-Kruger zone 2 (E-N)|5681|16262
C5683|/ 3-degree Gauss-Kruger zone 3 (E-N)|5681|16263
C5684|/ 3-degree Gauss-Kruger zone 4 (E-N)|5681|16264
C5685|/ 3-degree Gauss-Kruger zone 5 (E-N)|5681|16265
C5700|/ UTM zone 1S|4167|16101
C5825|/ ACT Standard Grid|4202|5824
C5836|/ UTM zone 37N|4163|16037
C5837|/ UTM zone 40N|4163|16040
C5839|/ UTM zone 17S|5373|16117
C5842|/ TM 12 SE|4326|16612
C5844|/ Congo TM zone 30|4046|17430
C5858|/ UTM zone 22S|5527|16122
C5875|/ UTM zone 18S|5527|16118
C5876|/ UTM zone 19S|5527|16119
C5877|/ UTM zone 20S|5527|16120
C5879|/ UTM zone 38S|4475|16138
C5880|/ Brazil Polyconic|4674|19941
C5887|/ Tonga Map Grid|5886|5883
C5890|JAXA Snow Depth Polar Stereographic North|4054|5889
C5896|/ TM-3 zone 481|4756|5892
C5897|/ TM-3 zone 482|4756|5893
C5898|/ TM-3 zone 491|4756|5894
C5899|/ TM-3 107-45|4756|5895
C5921|/ EPSG Arctic Regional zone A1|4326|5906
C5922|/ EPSG Arctic Regional zone A2|4326|5907
C5923|/ EPSG Arctic Regional zone A3|4326|5908
C5924|/ EPSG Arctic Regional zone A4|4326|5909
C5925|/ EPSG Arctic Regional zone A5|4326|5910
C5926|/ EPSG Arctic Regional zone B1|4326|5911
C5927|/ EPSG Arctic Regional zone B2|4326|5912
C5928|/ EPSG Arctic Regional zone B3|4326|5913
C5929|/ EPSG Arctic Regional zone B4|4326|5914
C5930|/ EPSG Arctic Regional zone B5|4326|5915
C5931|/ EPSG Arctic Regional zone C1|4326|5916
C5932|/ EPSG Arctic Regional zone C2|4326|5917
C5933|/ EPSG Arctic Regional zone C3|4326|5918
C5934|/ EPSG Arctic Regional zone C4|4326|5919
C5935|/ EPSG Arctic Regional zone C5|4326|5920
C5936|/ EPSG Alaska Polar Stereographic|4326|5901
C5937|/ EPSG Canada Polar Stereographic|4326|5902
C5938|/ EPSG Greenland Polar Stereographic|4326|5903
C5939|/ EPSG Norway Polar Stereographic|4326|5904
C5940|/ EPSG Russia Polar Stereographic|4326|5905
C6050|/ EPSG Arctic zone 1-25|4747|5979
C6051|/ EPSG Arctic zone 2-18|4747|5987
C6052|/ EPSG Arctic zone 2-20|4747|5988
C6053|/ EPSG Arctic zone 3-29|4747|6002
C6054|/ EPSG Arctic zone 3-31|4747|6003
C6055|/ EPSG Arctic zone 3-33|4747|6004
C6056|/ EPSG Arctic zone 4-20|4747|6009
C6057|/ EPSG Arctic zone 4-22|4747|6010
C6058|/ EPSG Arctic zone 4-24|4747|6011
C6059|/ EPSG Arctic zone 5-41|4747|6035
C6060|/ EPSG Arctic zone 5-43|4747|6036
C6061|/ EPSG Arctic zone 5-45|4747|6037
C6062|/ EPSG Arctic zone 6-26|4747|6045
C6063|/ EPSG Arctic zone 6-28|4747|6046
C6064|/ EPSG Arctic zone 6-30|4747|6047
C6065|/ EPSG Arctic zone 7-11|4747|6048
C6066|/ EPSG Arctic zone 7-13|4747|6049
C6067|/ EPSG Arctic zone 8-20|4747|5943
C6068|/ EPSG Arctic zone 8-22|4747|5944
C6069|/ EPSG Arctic zone 2-22|4258|5989
C6070|/ EPSG Arctic zone 3-11|4258|5993
C6071|/ EPSG Arctic zone 4-26|4258|6012
C6072|/ EPSG Arctic zone 4-28|4258|6013
C6073|/ EPSG Arctic zone 5-11|4258|6020
C6074|/ EPSG Arctic zone 5-13|4258|6021
C6075|/ EPSG Arctic zone 2-24|4326|5990
C6076|/ EPSG Arctic zone 2-26|4326|5991
C6077|/ EPSG Arctic zone 3-13|4326|5994
C6078|/ EPSG Arctic zone 3-15|4326|5995
C6079|/ EPSG Arctic zone 3-17|4326|5996
C6080|/ EPSG Arctic zone 3-19|4326|5997
C6081|/ EPSG Arctic zone 4-30|4326|6014
C6082|/ EPSG Arctic zone 4-32|4326|6015
C6083|/ EPSG Arctic zone 4-34|4326|6016
C6084|/ EPSG Arctic zone 4-36|4326|6017
C6085|/ EPSG Arctic zone 4-38|4326|6018
C6086|/ EPSG Arctic zone 4-40|4326|6019
C6087|/ EPSG Arctic zone 5-15|4326|6022
C6088|/ EPSG Arctic zone 5-17|4326|6023
C6089|/ EPSG Arctic zone 5-19|4326|6024
C6090|/ EPSG Arctic zone 5-21|4326|6025
C6091|/ EPSG Arctic zone 5-23|4326|6026
C6092|/ EPSG Arctic zone 5-25|4326|6027
C6093|/ EPSG Arctic zone 5-27|4326|6028
C6094|/ EPSG Arctic zone 5-29|4759|6029
C6095|/ EPSG Arctic zone 5-31|4759|6030
C6096|/ EPSG Arctic zone 6-14|4759|6039
C6097|/ EPSG Arctic zone 6-16|4759|6040
C6098|/ EPSG Arctic zone 1-23|4617|5978
C6099|/ EPSG Arctic zone 2-14|4617|5985
C6100|/ EPSG Arctic zone 2-16|4617|5986
C6101|/ EPSG Arctic zone 3-25|4617|6000
C6102|/ EPSG Arctic zone 3-27|4617|6001
C6103|/ EPSG Arctic zone 3-29|4617|6002
C6104|/ EPSG Arctic zone 4-14|4617|6006
C6105|/ EPSG Arctic zone 4-16|4617|6007
C6106|/ EPSG Arctic zone 4-18|4617|6008
C6107|/ EPSG Arctic zone 5-33|4617|6031
C6108|/ EPSG Arctic zone 5-35|4617|6032
C6109|/ EPSG Arctic zone 5-37|4617|6033
C6110|/ EPSG Arctic zone 5-39|4617|6034
C6111|/ EPSG Arctic zone 6-18|4617|6041
C6112|/ EPSG Arctic zone 6-20|4617|6042
C6113|/ EPSG Arctic zone 6-22|4617|6043
C6114|/ EPSG Arctic zone 6-24|4617|6044
C6115|/ EPSG Arctic zone 1-27|4326|5980
C6116|/ EPSG Arctic zone 1-29|4326|5981
C6117|/ EPSG Arctic zone 1-31|4326|5982
C6118|/ EPSG Arctic zone 1-21|4326|5977
C6119|/ EPSG Arctic zone 2-28|4326|5992
C6120|/ EPSG Arctic zone 2-10|4326|5983
C6121|/ EPSG Arctic zone 2-12|4326|5984
C6122|/ EPSG Arctic zone 3-21|4326|5998
C6123|/ EPSG Arctic zone 3-23|4326|5999
C6124|/ EPSG Arctic zone 4-12|4326|6005
C6125|/ EPSG Arctic zone 5-47|4258|6038
C6128|Grand Cayman National Grid 1959|4723|6127|0.3048
C6129|Sister Islands National Grid 1961|4726|6127|0.3048
C6141|Cayman Islands National Grid 2011|6135|6126|0.3048
C6200|/ Michigan North|4267|6197|0.304800609601219
C6201|/ Michigan Central|4267|6198|0.304800609601219
C6202|/ Michigan South|4267|6199|0.304800609601219
C6204|Macedonia State Coordinate System|3906|6203
C6210|/ UTM zone 23N|4674|16023
C6211|/ UTM zone 24N|4674|16024
C6244|/ Arauca urban grid|4686|6212
C6245|/ Armenia urban grid|4686|6213
C6246|/ Barranquilla urban grid|4686|6214
C6247|/ Bogota urban grid|4686|6215
C6248|/ Bucaramanga urban grid|4686|6216
C6249|/ Cali urban grid|4686|6217
C6250|/ Cartagena urban grid|4686|6218
C6251|/ Cucuta urban grid|4686|6219
C6252|/ Florencia urban grid|4686|6220
C6253|/ Ibague urban grid|4686|6221
C6254|/ Inirida urban grid|4686|6222
C6255|/ Leticia urban grid|4686|6223
C6256|/ Manizales urban grid|4686|6224
C6257|/ Medellin urban grid|4686|6225
C6258|/ Mitu urban grid|4686|6226
C6259|/ Mocoa urban grid|4686|6227
C6260|/ Monteria urban grid|4686|6228
C6261|/ Neiva urban grid|4686|6229
C6262|/ Pasto urban grid|4686|6230
C6263|/ Pereira urban grid|4686|6231
C6264|/ Popayan urban grid|4686|6232
C6265|/ Puerto Carreno urban grid|4686|6233
C6266|/ Quibdo urban grid|4686|6234
C6267|/ Riohacha urban grid|4686|6235
C6268|/ San Andres urban grid|4686|6236
C6269|/ San Jose del Guaviare urban grid|4686|6237
C6270|/ Santa Marta urban grid|4686|6238
C6271|/ Sucre urban grid|4686|6239
C6272|/ Tunja urban grid|4686|6240
C6273|/ Valledupar urban grid|4686|6241
C6274|/ Villavicencio urban grid|4686|6242
C6275|/ Yopal urban grid|4686|6243
C6307|/ Puerto Rico and Virgin Is.|6783|15230
C6312|/ Cyprus Local Transverse Mercator|6311|6308
C6316|/ Balkans zone 7|3906|18277
C6328|/ UTM zone 59N|6318|16059
C6329|/ UTM zone 60N|6318|16060
C6330|/ UTM zone 1N|6318|16001
C6331|/ UTM zone 2N|6318|16002
C6332|/ UTM zone 3N|6318|16003
C6333|/ UTM zone 4N|6318|16004
C6334|/ UTM zone 5N|6318|16005
C6335|/ UTM zone 6N|6318|16006
C6336|/ UTM zone 7N|6318|16007
C6337|/ UTM zone 8N|6318|16008
C6338|/ UTM zone 9N|6318|16009
C6339|/ UTM zone 10N|6318|16010
C6340|/ UTM zone 11N|6318|16011
C6341|/ UTM zone 12N|6318|16012
C6342|/ UTM zone 13N|6318|16013
C6343|/ UTM zone 14N|6318|16014
C6344|/ UTM zone 15N|6318|16015
C6345|/ UTM zone 16N|6318|16016
C6346|/ UTM zone 17N|6318|16017
C6347|/ UTM zone 18N|6318|16018
C6348|/ UTM zone 19N|6318|16019
C6350|/ Conus Albers|6318|5068
C6351|/ EPSG Arctic zone 5-29|6318|6029
C6352|/ EPSG Arctic zone 5-31|6318|6030
C6353|/ EPSG Arctic zone 6-14|6318|6039
C6354|/ EPSG Arctic zone 6-16|6318|6040
C6355|/ Alabama East|6318|10131
C6356|/ Alabama West|6318|10132
C6362|/ LCC|4483|6361
C6366|/ UTM zone 11N|6365|16011
C6367|/ UTM zone 12N|6365|16012
C6368|/ UTM zone 13N|6365|16013
C6369|/ UTM zone 14N|6365|16014
C6370|/ UTM zone 15N|6365|16015
C6371|/ UTM zone 16N|6365|16016
C6372|/ LCC|6365|6361
C6381|/ Ukraine TM zone 7|5561|6374
C6382|/ Ukraine TM zone 8|5561|6375
C6383|/ Ukraine TM zone 9|5561|6376
C6384|/ Ukraine TM zone 10|5561|6377
C6385|/ Ukraine TM zone 11|5561|6378
C6386|/ Ukraine TM zone 12|5561|6379
C6387|/ Ukraine TM zone 13|5561|6380
C6391|Cayman Islands National Grid 2011|6135|6390|0.3048
C6393|/ Alaska Albers|6318|15021
C6394|/ Alaska zone 1|6318|15031
C6395|/ Alaska zone 2|6318|15032
C6396|/ Alaska zone 3|6318|15033
C6397|/ Alaska zone 4|6318|15034
C6398|/ Alaska zone 5|6318|15035
C6399|/ Alaska zone 6|6318|15036
C6400|/ Alaska zone 7|6318|15037
C6401|/ Alaska zone 8|6318|15038
C6402|/ Alaska zone 9|6318|15039
C6403|/ Alaska zone 10|6318|15040
C6404|/ Arizona Central|6318|10232
C6405|/ Arizona Central (ft)|6318|15305|0.3048
C6406|/ Arizona East|6318|10231
C6407|/ Arizona East (ft)|6318|15304|0.3048
C6408|/ Arizona West|6318|10233
C6409|/ Arizona West (ft)|6318|15306|0.3048
C6410|/ Arkansas North|6318|10331
C6411|/ Arkansas North (ftUS)|6318|15385|0.304800609601219
C6412|/ Arkansas South|6318|10332
C6413|/ Arkansas South (ftUS)|6318|15386|0.304800609601219
C6414|/ California Albers|6318|10420
C6415|/ California zone 1|6318|10431
C6416|/ California zone 1 (ftUS)|6318|15307|0.304800609601219
C6417|/ California zone 2|6318|10432
C6418|/ California zone 2 (ftUS)|6318|15308|0.304800609601219
C6419|/ California zone 3|6318|10433
C6420|/ California zone 3 (ftUS)|6318|15309|0.304800609601219
C6421|/ California zone 4|6318|10434
C6422|/ California zone 4 (ftUS)|6318|15310|0.304800609601219
C6423|/ California zone 5|6318|10435
C6424|/ California zone 5 (ftUS)|6318|15311|0.304800609601219
C6425|/ California zone 6|6318|10436
C6426|/ California zone 6 (ftUS)|6318|15312|0.304800609601219
C6427|/ Colorado Central|6318|10532
C6428|/ Colorado Central (ftUS)|6318|15314|0.304800609601219
C6429|/ Colorado North|6318|10531
C6430|/ Colorado North (ftUS)|6318|15313|0.304800609601219
C6431|/ Colorado South|6318|10533
C6432|/ Colorado South (ftUS)|6318|15315|0.304800609601219
C6433|/ Connecticut|6318|10630
C6434|/ Connecticut (ftUS)|6318|15316|0.304800609601219
C6435|/ Delaware|6318|10730
C6436|/ Delaware (ftUS)|6318|15317|0.304800609601219
C6437|/ Florida East|6318|10931
C6438|/ Florida East (ftUS)|6318|15318|0.304800609601219
C6439|/ Florida GDL Albers|6318|10934
C6440|/ Florida North|6318|10933
C6441|/ Florida North (ftUS)|6318|15320|0.304800609601219
C6442|/ Florida West|6318|10932
C6443|/ Florida West (ftUS)|6318|15319|0.304800609601219
C6444|/ Georgia East|6318|11031
C6445|/ Georgia East (ftUS)|6318|15321|0.304800609601219
C6446|/ Georgia West|6318|11032
C6447|/ Georgia West (ftUS)|6318|15322|0.304800609601219
C6448|/ Idaho Central|6318|11132
C6449|/ Idaho Central (ftUS)|6318|15324|0.304800609601219
C6450|/ Idaho East|6318|11131
C6451|/ Idaho East (ftUS)|6318|15323|0.304800609601219
C6452|/ Idaho West|6318|11133
C6453|/ Idaho West (ftUS)|6318|15325|0.304800609601219
C6454|/ Illinois East|6318|11231
C6455|/ Illinois East (ftUS)|6318|15387|0.304800609601219
C6456|/ Illinois West|6318|11232
C6457|/ Illinois West (ftUS)|6318|15388|0.304800609601219
C6458|/ Indiana East|6318|11331
C6459|/ Indiana East (ftUS)|6318|15372|0.304800609601219
C6460|/ Indiana West|6318|11332
C6461|/ Indiana West (ftUS)|6318|15373|0.304800609601219
C6462|/ Iowa North|6318|11431
C6463|/ Iowa North (ftUS)|6318|15377|0.304800609601219
C6464|/ Iowa South|6318|11432
C6465|/ Iowa South (ftUS)|6318|15378|0.304800609601219
C6466|/ Kansas North|6318|11531
C6467|/ Kansas North (ftUS)|6318|15379|0.304800609601219
C6468|/ Kansas South|6318|11532
C6469|/ Kansas South (ftUS)|6318|15380|0.304800609601219
C6470|/ Kentucky North|6318|15303
C6471|/ Kentucky North (ftUS)|6318|15328|0.304800609601219
C6472|/ Kentucky Single Zone|6318|11630
C6473|/ Kentucky Single Zone (ftUS)|6318|15375|0.304800609601219
C6474|/ Kentucky South|6318|11632
C6475|/ Kentucky South (ftUS)|6318|15329|0.304800609601219
C6476|/ Louisiana North|6318|11731
C6477|/ Louisiana North (ftUS)|6318|15391|0.304800609601219
C6478|/ Louisiana South|6318|11732
C6479|/ Louisiana South (ftUS)|6318|15392|0.304800609601219
C6480|/ Maine CS2000 Central|6318|11854
C6481|/ Maine CS2000 East|6318|11851
C6482|/ Maine CS2000 West|6318|11853
C6483|/ Maine East|6318|11831
C6484|/ Maine East (ftUS)|6318|11833|0.304800609601219
C6485|/ Maine West|6318|11832
C6486|/ Maine West (ftUS)|6318|11834|0.304800609601219
C6487|/ Maryland|6318|11930
C6488|/ Maryland (ftUS)|6318|15330|0.304800609601219
C6489|/ Massachusetts Island|6318|12032
C6490|/ Massachusetts Island (ftUS)|6318|15332|0.304800609601219
C6491|/ Massachusetts Mainland|6318|12031
C6492|/ Massachusetts Mainland (ftUS)|6318|15331|0.304800609601219
C6493|/ Michigan Central|6318|12142
C6494|/ Michigan Central (ft)|6318|15334|0.3048
C6495|/ Michigan North|6318|12141
C6496|/ Michigan North (ft)|6318|15333|0.3048
C6497|/ Michigan Oblique Mercator|6318|12150
C6498|/ Michigan South|6318|12143
C6499|/ Michigan South (ft)|6318|15335|0.3048
C6500|/ Minnesota Central|6318|12232
C6501|/ Minnesota Central (ftUS)|6318|12235|0.304800609601219
C6502|/ Minnesota North|6318|12231
C6503|/ Minnesota North (ftUS)|6318|12234|0.304800609601219
C6504|/ Minnesota South|6318|12233
C6505|/ Minnesota South (ftUS)|6318|12236|0.304800609601219
C6506|/ Mississippi East|6318|12331
C6507|/ Mississippi East (ftUS)|6318|15336|0.304800609601219
C6508|/ Mississippi TM|6318|3813
C6509|/ Mississippi West|6318|12332
C6510|/ Mississippi West (ftUS)|6318|15337|0.304800609601219
C6511|/ Missouri Central|6318|12432
C6512|/ Missouri East|6318|12431
C6513|/ Missouri West|6318|12433
C6514|/ Montana|6318|12530
C6515|/ Montana (ft)|6318|15338|0.3048
C6516|/ Nebraska|6318|12630
C6517|NAD83(2011) / Nebraska (ftUS)|4759|15396|0.304800609601219
C6518|/ Nevada Central|6318|12732
C6519|/ Nevada Central (ftUS)|6318|15382|0.304800609601219
C6520|/ Nevada East|6318|12731
C6521|/ Nevada East (ftUS)|6318|15381|0.304800609601219
C6522|/ Nevada West|6318|12733
C6523|/ Nevada West (ftUS)|6318|15383|0.304800609601219
C6524|/ New Hampshire|6318|12830
C6525|/ New Hampshire (ftUS)|6318|15389|0.304800609601219
C6526|/ New Jersey|6318|12930
C6527|/ New Jersey (ftUS)|6318|15384|0.304800609601219
C6528|/ New Mexico Central|6318|13032
C6529|/ New Mexico Central (ftUS)|6318|15340|0.304800609601219
C6530|/ New Mexico East|6318|13031
C6531|/ New Mexico East (ftUS)|6318|15339|0.304800609601219
C6532|/ New Mexico West|6318|13033
C6533|/ New Mexico West (ftUS)|6318|15341|0.304800609601219
C6534|/ New York Central|6318|13132
C6535|/ New York Central (ftUS)|6318|15343|0.304800609601219
C6536|/ New York East|6318|13131
C6537|/ New York East (ftUS)|6318|15342|0.304800609601219
C6538|/ New York Long Island|6318|13134
C6539|/ New York Long Island (ftUS)|6318|15345|0.304800609601219
C6540|/ New York West|6318|13133
C6541|/ New York West (ftUS)|6318|15344|0.304800609601219
C6542|/ North Carolina|6318|13230
C6543|/ North Carolina (ftUS)|6318|15346|0.304800609601219
C6544|/ North Dakota North|6318|13331
C6545|/ North Dakota North (ft)|6318|15347|0.3048
C6546|/ North Dakota South|6318|13332
C6547|/ North Dakota South (ft)|6318|15348|0.3048
C6548|/ Ohio North|6318|13431
C6549|/ Ohio North (ftUS)|6318|13433|0.304800609601219
C6550|/ Ohio South|6318|13432
C6551|/ Ohio South (ftUS)|6318|13434|0.304800609601219
C6552|/ Oklahoma North|6318|13531
C6553|/ Oklahoma North (ftUS)|6318|15349|0.304800609601219
C6554|/ Oklahoma South|6318|13532
C6555|/ Oklahoma South (ftUS)|6318|15350|0.304800609601219
C6556|/ Oregon LCC (m)|6318|13633
C6557|/ Oregon GIC Lambert (ft)|6318|15374|0.3048
C6558|/ Oregon North|6318|13631
C6559|/ Oregon North (ft)|6318|15351|0.3048
C6560|/ Oregon South|6318|13632
C6561|/ Oregon South (ft)|6318|15352|0.3048
C6562|/ Pennsylvania North|6318|13731
C6563|/ Pennsylvania North (ftUS)|6318|15353|0.304800609601219
C6564|/ Pennsylvania South|6318|13732
C6565|/ Pennsylvania South (ftUS)|6318|15354|0.304800609601219
C6566|/ Puerto Rico and Virgin Is.|6318|15230
C6567|/ Rhode Island|6318|13830
C6568|/ Rhode Island (ftUS)|6318|15390|0.304800609601219
C6569|/ South Carolina|6318|13930
C6570|/ South Carolina (ft)|6318|15355|0.3048
C6571|/ South Dakota North|6318|14031
C6572|/ South Dakota North (ftUS)|6318|15394|0.304800609601219
C6573|/ South Dakota South|6318|14032
C6574|/ South Dakota South (ftUS)|6318|15395|0.304800609601219
C6575|/ Tennessee|6318|14130
C6576|/ Tennessee (ftUS)|6318|15356|0.304800609601219
C6577|/ Texas Central|6318|14233
C6578|/ Texas Central (ftUS)|6318|15359|0.304800609601219
C6579|/ Texas Centric Albers Equal Area|6318|14254
C6580|/ Texas Centric Lambert Conformal|6318|14253
C6581|/ Texas North|6318|14231
C6582|/ Texas North (ftUS)|6318|15357|0.304800609601219
C6583|/ Texas North Central|6318|14232
C6584|/ Texas North Central (ftUS)|6318|15358|0.304800609601219
C6585|/ Texas South|6318|14235
C6586|/ Texas South (ftUS)|6318|15361|0.304800609601219
C6587|/ Texas South Central|6318|14234
C6588|/ Texas South Central (ftUS)|6318|15360|0.304800609601219
C6589|/ Vermont|6318|14430
C6590|/ Vermont (ftUS)|6318|5645|0.304800609601219
C6591|/ Virginia Lambert|6318|3967
C6592|/ Virginia North|6318|14531
C6593|/ Virginia North (ftUS)|6318|15365|0.304800609601219
C6594|/ Virginia South|6318|14532
C6595|/ Virginia South (ftUS)|6318|15366|0.304800609601219
C6596|/ Washington North|6318|14631
C6597|/ Washington North (ftUS)|6318|15367|0.304800609601219
C6598|/ Washington South|6318|14632
C6599|/ Washington South (ftUS)|6318|15368|0.304800609601219
C6600|/ West Virginia North|6318|14731
C6601|/ West Virginia North (ftUS)|6318|14735|0.304800609601219
C6602|/ West Virginia South|6318|14732
C6603|/ West Virginia South (ftUS)|6318|14736|0.304800609601219
C6604|NAD83(2011) / Wisconsin Central|4759|14832
C6605|/ Wisconsin Central (ftUS)|6318|15370|0.304800609601219
C6606|/ Wisconsin North|6318|14831
C6607|/ Wisconsin North (ftUS)|6318|15369|0.304800609601219
C6608|/ Wisconsin South|6318|14833
C6609|/ Wisconsin South (ftUS)|6318|15371|0.304800609601219
C6610|/ Wisconsin Transverse Mercator|6318|14841
C6611|/ Wyoming East|6318|14931
C6612|/ Wyoming East (ftUS)|6318|14935|0.304800609601219
C6613|/ Wyoming East Central|6318|14932
C6614|/ Wyoming East Central (ftUS)|6318|14936|0.304800609601219
C6615|/ Wyoming West|6318|14934
C6616|/ Wyoming West (ftUS)|6318|14938|0.304800609601219
C6617|/ Wyoming West Central|6318|14933
C6618|/ Wyoming West Central (ftUS)|6318|14937|0.304800609601219
C6619|/ Utah Central|6318|14332
C6620|/ Utah North|6318|14331
C6621|/ Utah South|6318|14333
C6622|/ Quebec Lambert|4617|19944
C6623|/ Quebec Albers|4269|6645
C6624|/ Quebec Albers|4617|6645
C6625|/ Utah Central (ftUS)|6318|15298|0.304800609601219
C6626|/ Utah North (ftUS)|6318|15297|0.304800609601219
C6627|/ Utah South (ftUS)|6318|15299|0.304800609601219
C6628|/ Hawaii zone 1|6322|15131
C6629|/ Hawaii zone 2|6322|15132
C6630|/ Hawaii zone 3|6322|15133
C6631|/ Hawaii zone 4|6322|15134
C6632|/ Hawaii zone 5|6322|15135
C6633|/ Hawaii zone 3 (ftUS)|6322|15138|0.304800609601219
C6634|/ UTM zone 4N|6322|16004
C6635|/ UTM zone 5N|6322|16005
C6636|/ UTM zone 2S|6322|16102
C6637|/ Guam Map Grid|6325|4325
C6646|/ Iraq National Grid|4743|19907
C6669|/ Japan Plane Rectangular CS I|6668|17801
C6670|/ Japan Plane Rectangular CS II|6668|17802
C6671|/ Japan Plane Rectangular CS III|6668|17803
C6672|/ Japan Plane Rectangular CS IV|6668|17804
C6673|/ Japan Plane Rectangular CS V|6668|17805
C6674|/ Japan Plane Rectangular CS VI|6668|17806
C6675|/ Japan Plane Rectangular CS VII|6668|17807
C6676|/ Japan Plane Rectangular CS VIII|6668|17808
C6677|/ Japan Plane Rectangular CS IX|6668|17809
C6678|/ Japan Plane Rectangular CS X|6668|17810
C6679|/ Japan Plane Rectangular CS XI|6668|17811
C6680|/ Japan Plane Rectangular CS XII|6668|17812
C6681|/ Japan Plane Rectangular CS XIII|6668|17813
C6682|/ Japan Plane Rectangular CS XIV|6668|17814
C6683|/ Japan Plane Rectangular CS XV|6668|17815
C6684|/ Japan Plane Rectangular CS XVI|6668|17816
C6685|/ Japan Plane Rectangular CS XVII|6668|17817
C6686|/ Japan Plane Rectangular CS XVIII|6668|17818
C6687|/ Japan Plane Rectangular CS XIX|6668|17819
C6688|/ UTM zone 51N|6668|16051
C6689|/ UTM zone 52N|6668|16052
C6690|/ UTM zone 53N|6668|16053
C6691|/ UTM zone 54N|6668|16054
C6692|/ UTM zone 55N|6668|16055
C6703|/ TM 60 SW|4326|6702
C6707|/ UTM zone 32N (N-E)|6706|16032
C6708|/ UTM zone 33N (N-E)|6706|16033
C6709|/ UTM zone 34N (N-E)|6706|16034
C6720|/ CIG92|4326|6716
C6721|/ CIG94|4283|6717
C6722|/ CKIG92|4326|6718
C6723|/ CKIG94|4283|6719
C6732|/ MGA zone 41|4283|6725
C6733|/ MGA zone 42|4283|6726
C6734|/ MGA zone 43|4283|6727
C6735|/ MGA zone 44|4283|6728
C6736|/ MGA zone 46|4283|6729
C6737|/ MGA zone 47|4283|6730
C6738|/ MGA zone 59|4283|6731
C6784|/ Oregon Baker zone (m)|6783|6741
C6785|/ Oregon Baker zone (ft)|6783|6742|0.3048
C6786|/ Oregon Baker zone (m)|6318|6741
C6787|/ Oregon Baker zone (ft)|6318|6742|0.3048
C6788|/ Oregon Bend-Klamath Falls zone (m)|6783|6743
C6789|/ Oregon Bend-Klamath Falls zone (ft)|6783|6744|0.3048
C6790|/ Oregon Bend-Klamath Falls zone (m)|6318|6743
C6791|/ Oregon Bend-Klamath Falls zone (ft)|6318|6744|0.3048
C6792|/ Oregon Bend-Redmond-Prineville zone (m)|6783|6745
C6793|/ Oregon Bend-Redmond-Prineville zone (ft)|6783|6746|0.3048
C6794|/ Oregon Bend-Redmond-Prineville zone (m)|6318|6745
C6795|/ Oregon Bend-Redmond-Prineville zone (ft)|6318|6746|0.3048
C6796|/ Oregon Bend-Burns zone (m)|6783|6747
C6797|/ Oregon Bend-Burns zone (ft)|6783|6748|0.3048
C6798|/ Oregon Bend-Burns zone (m)|6318|6747
C6799|/ Oregon Bend-Burns zone (ft)|6318|6748|0.3048
C6800|/ Oregon Canyonville-Grants Pass zone (m)|6783|6749
C6801|/ Oregon Canyonville-Grants Pass zone (ft)|6783|6750|0.3048
C6802|/ Oregon Canyonville-Grants Pass zone (m)|6318|6749
C6803|/ Oregon Canyonville-Grants Pass zone (ft)|6318|6750|0.3048
C6804|/ Oregon Columbia River East zone (m)|6783|6751
C6805|/ Oregon Columbia River East zone (ft)|6783|6752|0.3048
C6806|/ Oregon Columbia River East zone (m)|6318|6751
C6807|/ Oregon Columbia River East zone (ft)|6318|6752|0.3048
C6808|/ Oregon Columbia River West zone (m)|6783|6753
C6809|/ Oregon Columbia River West zone (ft)|6783|6754|0.3048
C6810|/ Oregon Columbia River West zone (m)|6318|6753
C6811|/ Oregon Columbia River West zone (ft)|6318|6754|0.3048
C6812|/ Oregon Cottage Grove-Canyonville zone (m)|6783|6755
C6813|/ Oregon Cottage Grove-Canyonville zone (ft)|6783|6756|0.3048
C6814|/ Oregon Cottage Grove-Canyonville zone (m)|6318|6755
C6815|/ Oregon Cottage Grove-Canyonville zone (ft)|6318|6756|0.3048
C6816|/ Oregon Dufur-Madras zone (m)|6783|6757
C6817|/ Oregon Dufur-Madras zone (ft)|6783|6758|0.3048
C6818|/ Oregon Dufur-Madras zone (m)|6318|6757
C6819|/ Oregon Dufur-Madras zone (ft)|6318|6758|0.3048
C6820|/ Oregon Eugene zone (m)|6783|6759
C6821|/ Oregon Eugene zone (ft)|6783|6760|0.3048
C6822|/ Oregon Eugene zone (m)|6318|6759
C6823|/ Oregon Eugene zone (ft)|6318|6760|0.3048
C6824|/ Oregon Grants Pass-Ashland zone (m)|6783|6761
C6825|/ Oregon Grants Pass-Ashland zone (ft)|6783|6762|0.3048
C6826|/ Oregon Grants Pass-Ashland zone (m)|6318|6761
C6827|/ Oregon Grants Pass-Ashland zone (ft)|6318|6762|0.3048
C6828|/ Oregon Gresham-Warm Springs zone (m)|6783|6763
C6829|/ Oregon Gresham-Warm Springs zone (ft)|6783|6764|0.3048
C6830|/ Oregon Gresham-Warm Springs zone (m)|6318|6763
C6831|/ Oregon Gresham-Warm Springs zone (ft)|6318|6764|0.3048
C6832|/ Oregon La Grande zone (m)|6783|6765
C6833|/ Oregon La Grande zone (ft)|6783|6766|0.3048
C6834|/ Oregon La Grande zone (m)|6318|6765
C6835|/ Oregon La Grande zone (ft)|6318|6766|0.3048
C6836|/ Oregon Ontario zone (m)|6783|6767
C6837|/ Oregon Ontario zone (ft)|6783|6768|0.3048
C6838|/ Oregon Ontario zone (m)|6318|6767
C6839|/ Oregon Ontario zone (ft)|6318|6768|0.3048
C6840|/ Oregon Coast zone (m)|6783|6769
C6841|/ Oregon Coast zone (ft)|6783|6770|0.3048
C6842|/ Oregon Coast zone (m)|6318|6769
C6843|/ Oregon Coast zone (ft)|6318|6770|0.3048
C6844|/ Oregon Pendleton zone (m)|6783|6771
C6845|/ Oregon Pendleton zone (ft)|6783|6772|0.3048
C6846|/ Oregon Pendleton zone (m)|6318|6771
C6847|/ Oregon Pendleton zone (ft)|6318|6772|0.3048
C6848|/ Oregon Pendleton-La Grande zone (m)|6783|6773
C6849|/ Oregon Pendleton-La Grande zone (ft)|6783|6774|0.3048
C6850|/ Oregon Pendleton-La Grande zone (m)|6318|6773
C6851|/ Oregon Pendleton-La Grande zone (ft)|6318|6774|0.3048
C6852|/ Oregon Portland zone (m)|6783|6775
C6853|/ Oregon Portland zone (ft)|6783|6776|0.3048
C6854|/ Oregon Portland zone (m)|6318|6775
C6855|/ Oregon Portland zone (ft)|6318|6776|0.3048
C6856|/ Oregon Salem zone (m)|6783|6777
C6857|/ Oregon Salem zone (ft)|6783|6778|0.3048
C6858|/ Oregon Salem zone (m)|6318|6777
C6859|/ Oregon Salem zone (ft)|6318|6778|0.3048
C6860|/ Oregon Santiam Pass zone (m)|6783|6779
C6861|/ Oregon Santiam Pass zone (ft)|6783|6780|0.3048
C6862|/ Oregon Santiam Pass zone (m)|6318|6779
C6863|/ Oregon Santiam Pass zone (ft)|6318|6780|0.3048
C6867|/ Oregon LCC (m)|6783|13633
C6868|/ Oregon GIC Lambert (ft)|6783|15374|0.3048
C6870|/ Albania TM 2010|4258|6869
C6875|/ Italy zone (N-E)|6706|6877
C6876|/ Zone 12 (N-E)|6706|6878
C6879|/ Wisconsin Central|6318|14832
C6880|/ Nebraska (ftUS)|6318|15396|0.304800609601219
C6884|/ Oregon North|6783|13631
C6885|/ Oregon North (ft)|6783|15351|0.3048
C6886|/ Oregon South|6783|13632
C6887|/ Oregon South (ft)|6783|15352|0.3048
C6915|/ UTM zone 40N|6892|16040
C6922|/ Kansas LCC|4269|6920
C6923|/ Kansas LCC (ftUS)|4269|6921|0.304800609601219
C6924|/ Kansas LCC|6318|6920
C6925|/ Kansas LCC (ftUS)|6318|6921|0.304800609601219
C6931|/ NSIDC EASE-Grid 2.0 North|4326|6929
C6932|/ NSIDC EASE-Grid 2.0 South|4326|6930
C6933|/ NSIDC EASE-Grid 2.0 Global|4326|6928
C6956|/ TM-3 zone 481|4756|6952
C6957|/ TM-3 zone 482|4756|6953
C6958|/ TM-3 zone 491|4756|6954
C6959|/ TM-3 Da Nang zone|4756|6955
C6962|/ Albania LCC 2010|4258|6961
C6966|/ Michigan North|4267|6965|0.304800609601219
C6984|Israeli Grid 05|6983|18204
C6991|Israeli Grid 05/12|6990|18204
C6996|/ San Francisco CS13|6318|6994
C6997|/ San Francisco CS13 (ftUS)|6318|6995|0.304800609601219
C7005|/ UTM zone 37N|4744|16037
C7006|/ UTM zone 38N|4744|16038
C7007|/ UTM zone 39N|4744|16039
C7057|/ IaRCS zone 1|6318|7043|0.304800609601219
C7058|/ IaRCS zone 2|6318|7044|0.304800609601219
C7059|/ IaRCS zone 3|6318|7045|0.304800609601219
C7060|/ IaRCS zone 4|6318|7046|0.304800609601219
C7061|/ IaRCS zone 5|6318|7047|0.304800609601219
C7062|/ IaRCS zone 6|6318|7048|0.304800609601219
C7063|/ IaRCS zone 7|6318|7049|0.304800609601219
C7064|/ IaRCS zone 8|6318|7050|0.304800609601219
C7065|/ IaRCS zone 9|6318|7051|0.304800609601219
C7066|/ IaRCS zone 10|6318|7052|0.304800609601219
C7067|/ IaRCS zone 11|6318|7053|0.304800609601219
C7068|/ IaRCS zone 12|6318|7054|0.304800609601219
C7069|/ IaRCS zone 13|6318|7055|0.304800609601219
C7070|/ IaRCS zone 14|6318|7056|0.304800609601219
C7074|/ UTM zone 37S|7073|16137
C7075|/ UTM zone 38S|7073|16138
C7076|/ UTM zone 39S|7073|16139
C7077|/ UTM zone 40S|7073|16140
C7078|/ UTM zone 41S|7073|16141
C7079|/ UTM zone 42S|7073|16142
C7080|/ UTM zone 43S|7073|16143
C7081|/ UTM zone 44S|7073|16144
C7082|/ Terre Adelie Polar Stereographic|7073|19983
C7109|/ RMTCRS St Mary (m)|6318|7089
C7110|/ RMTCRS Blackfeet (m)|6318|7091
C7111|/ RMTCRS Milk River (m)|6318|7093
C7112|/ RMTCRS Fort Belknap (m)|6318|7095
C7113|/ RMTCRS Fort Peck Assiniboine (m)|6318|7097
C7114|/ RMTCRS Fort Peck Sioux (m)|6318|7099
C7115|/ RMTCRS Crow (m)|6318|7101
C7116|/ RMTCRS Bobcat (m)|6318|7103
C7117|/ RMTCRS Billings (m)|6318|7105
C7118|/ RMTCRS Wind River (m)|6318|7107
C7119|/ RMTCRS St Mary (ft)|6318|7090|0.3048
C7120|/ RMTCRS Blackfeet (ft)|6318|7092|0.3048
C7121|/ RMTCRS Milk River (ft)|6318|7094|0.3048
C7122|/ RMTCRS Fort Belknap (ft)|6318|7096|0.3048
C7123|/ RMTCRS Fort Peck Assiniboine (ft)|6318|7098|0.3048
C7124|/ RMTCRS Fort Peck Sioux (ft)|6318|7100|0.3048
C7125|/ RMTCRS Crow (ft)|6318|7102|0.3048
C7126|/ RMTCRS Bobcat (ft)|6318|7104|0.3048
C7127|/ RMTCRS Billings (ft)|6318|7106|0.3048
C7128|/ RMTCRS Wind River (ftUS)|6318|7108|0.304800609601219
C7131|/ San Francisco CS13|6318|7129
C7132|/ San Francisco CS13 (ftUS)|6318|7130|0.304800609601219
C7142|/ Palestine Grid modified|4281|7141
C7257|/ InGCS Adams (m)|6318|7143
C7258|/ InGCS Adams (ftUS)|6318|7144|0.304800609601219
C7259|/ InGCS Allen (m)|6318|7145
C7260|/ InGCS Allen (ftUS)|6318|7146|0.304800609601219
C7261|/ InGCS Bartholomew (m)|6318|7147
C7262|/ InGCS Bartholomew (ftUS)|6318|7148|0.304800609601219
C7263|/ InGCS Benton (m)|6318|7149
C7264|/ InGCS Benton (ftUS)|6318|7150|0.304800609601219
C7265|/ InGCS Blackford-Delaware (m)|6318|7151
C7266|/ InGCS Blackford-Delaware (ftUS)|6318|7152|0.304800609601219
C7267|/ InGCS Boone-Hendricks (m)|6318|7153
C7268|/ InGCS Boone-Hendricks (ftUS)|6318|7154|0.304800609601219
C7269|/ InGCS Brown (m)|6318|7155
C7270|/ InGCS Brown (ftUS)|6318|7156|0.304800609601219
C7271|/ InGCS Carroll (m)|6318|7157
C7272|/ InGCS Carroll (ftUS)|6318|7158|0.304800609601219
C7273|/ InGCS Cass (m)|6318|7159
C7274|/ InGCS Cass (ftUS)|6318|7160|0.304800609601219
C7275|/ InGCS Clark-Floyd-Scott (m)|6318|7161
C7276|/ InGCS Clark-Floyd-Scott (ftUS)|6318|7162|0.304800609601219
C7277|/ InGCS Clay (m)|6318|7163
C7278|/ InGCS Clay (ftUS)|6318|7164|0.304800609601219
C7279|/ InGCS Clinton (m)|6318|7165
C7280|/ InGCS Clinton (ftUS)|6318|7166|0.304800609601219
C7281|/ InGCS Crawford-Lawrence-Orange (m)|6318|7167
C7282|/ InGCS Crawford-Lawrence-Orange (ftUS)|6318|7168|0.304800609601219
C7283|/ InGCS Daviess-Greene (m)|6318|7169
C7284|/ InGCS Daviess-Greene (ftUS)|6318|7170|0.304800609601219
C7285|/ InGCS Dearborn-Ohio-Switzerland (m)|6318|7171
C7286|/ InGCS Dearborn-Ohio-Switzerland (ftUS)|6318|7172|0.304800609601219
C7287|/ InGCS Decatur-Rush (m)|6318|7173
C7288|/ InGCS Decatur-Rush (ftUS)|6318|7174|0.304800609601219
C7289|/ InGCS DeKalb (m)|6318|7175
C7290|/ InGCS DeKalb (ftUS)|6318|7176|0.304800609601219
C7291|/ InGCS Dubois-Martin (m)|6318|7177
C7292|/ InGCS Dubois-Martin (ftUS)|6318|7178|0.304800609601219
C7293|/ InGCS Elkhart-Kosciusko-Wabash (m)|6318|7179
C7294|/ InGCS Elkhart-Kosciusko-Wabash (ftUS)|6318|7180|0.304800609601219
C7295|/ InGCS Fayette-Franklin-Union (m)|6318|7181
C7296|/ InGCS Fayette-Franklin-Union (ftUS)|6318|7182|0.304800609601219
C7297|/ InGCS Fountain-Warren (m)|6318|7183
C7298|/ InGCS Fountain-Warren (ftUS)|6318|7184|0.304800609601219
C7299|/ InGCS Fulton-Marshall-St. Joseph (m)|6318|7185
C7300|/ InGCS Fulton-Marshall-St. Joseph (ftUS)|6318|7186|0.304800609601219
C7301|/ InGCS Gibson (m)|6318|7187
C7302|/ InGCS Gibson (ftUS)|6318|7188|0.304800609601219
C7303|/ InGCS Grant (m)|6318|7189
C7304|/ InGCS Grant (ftUS)|6318|7190|0.304800609601219
C7305|/ InGCS Hamilton-Tipton (m)|6318|7191
C7306|/ InGCS Hamilton-Tipton (ftUS)|6318|7192|0.304800609601219
C7307|/ InGCS Hancock-Madison (m)|6318|7193
C7308|/ InGCS Hancock-Madison (ftUS)|6318|7194|0.304800609601219
C7309|/ InGCS Harrison-Washington (m)|6318|7195
C7310|/ InGCS Harrison-Washington (ftUS)|6318|7196|0.304800609601219
C7311|/ InGCS Henry (m)|6318|7197
C7312|/ InGCS Henry (ftUS)|6318|7198|0.304800609601219
C7313|/ InGCS Howard-Miami (m)|6318|7199
C7314|/ InGCS Howard-Miami (ftUS)|6318|7200|0.304800609601219
C7315|/ InGCS Huntington-Whitley (m)|6318|7201
C7316|/ InGCS Huntington-Whitley (ftUS)|6318|7202|0.304800609601219
C7317|/ InGCS Jackson (m)|6318|7203
C7318|/ InGCS Jackson (ftUS)|6318|7204|0.304800609601219
C7319|/ InGCS Jasper-Porter (m)|6318|7205
C7320|/ InGCS Jasper-Porter (ftUS)|6318|7206|0.304800609601219
C7321|/ InGCS Jay (m)|6318|7207
C7322|/ InGCS Jay (ftUS)|6318|7208|0.304800609601219
C7323|/ InGCS Jefferson (m)|6318|7209
C7324|/ InGCS Jefferson (ftUS)|6318|7210|0.304800609601219
C7325|/ InGCS Jennings (m)|6318|7211
C7326|/ InGCS Jennings (ftUS)|6318|7212|0.304800609601219
C7327|/ InGCS Johnson-Marion (m)|6318|7213
C7328|/ InGCS Johnson-Marion (ftUS)|6318|7214|0.304800609601219
C7329|/ InGCS Knox (m)|6318|7215
C7330|/ InGCS Knox (ftUS)|6318|7216|0.304800609601219
C7331|/ InGCS LaGrange-Noble (m)|6318|7217
C7332|/ InGCS LaGrange-Noble (ftUS)|6318|7218|0.304800609601219
C7333|/ InGCS Lake-Newton (m)|6318|7219
C7334|/ InGCS Lake-Newton (ftUS)|6318|7220|0.304800609601219
C7335|/ InGCS LaPorte-Pulaski-Starke (m)|6318|7221
C7336|/ InGCS LaPorte-Pulaski-Starke (ftUS)|6318|7222|0.304800609601219
C7337|/ InGCS Monroe-Morgan (m)|6318|7223
C7338|/ InGCS Monroe-Morgan (ftUS)|6318|7224|0.304800609601219
C7339|/ InGCS Montgomery-Putnam (m)|6318|7225
C7340|/ InGCS Montgomery-Putnam (ftUS)|6318|7226|0.304800609601219
C7341|/ InGCS Owen (m)|6318|7227
C7342|/ InGCS Owen (ftUS)|6318|7228|0.304800609601219
C7343|/ InGCS Parke-Vermillion (m)|6318|7229
C7344|/ InGCS Parke-Vermillion (ftUS)|6318|7230|0.304800609601219
C7345|/ InGCS Perry (m)|6318|7231
C7346|/ InGCS Perry (ftUS)|6318|7232|0.304800609601219
C7347|/ InGCS Pike-Warrick (m)|6318|7233
C7348|/ InGCS Pike-Warrick (ftUS)|6318|7234|0.304800609601219
C7349|/ InGCS Posey (m)|6318|7235
C7350|/ InGCS Posey (ftUS)|6318|7236|0.304800609601219
C7351|/ InGCS Randolph-Wayne (m)|6318|7237
C7352|/ InGCS Randolph-Wayne (ftUS)|6318|7238|0.304800609601219
C7353|/ InGCS Ripley (m)|6318|7239
C7354|/ InGCS Ripley (ftUS)|6318|7240|0.304800609601219
C7355|/ InGCS Shelby (m)|6318|7241
C7356|/ InGCS Shelby (ftUS)|6318|7242|0.304800609601219
C7357|/ InGCS Spencer (m)|6318|7243
C7358|/ InGCS Spencer (ftUS)|6318|7244|0.304800609601219
C7359|/ InGCS Steuben (m)|6318|7245
C7360|/ InGCS Steuben (ftUS)|6318|7246|0.304800609601219
C7361|/ InGCS Sullivan (m)|6318|7247
C7362|/ InGCS Sullivan (ftUS)|6318|7248|0.304800609601219
C7363|/ InGCS Tippecanoe-White (m)|6318|7249
C7364|/ InGCS Tippecanoe-White (ftUS)|6318|7250|0.304800609601219
C7365|/ InGCS Vanderburgh (m)|6318|7251
C7366|/ InGCS Vanderburgh (ftUS)|6318|7252|0.304800609601219
C7367|/ InGCS Vigo (m)|6318|7253
C7368|/ InGCS Vigo (ftUS)|6318|7254|0.304800609601219
C7369|/ InGCS Wells (m)|6318|7255
C7370|/ InGCS Wells (ftUS)|6318|7256|0.304800609601219
C7374|/ UTM zone 39N|7373|16039
C7375|/ UTM zone 40N|7373|16040
C7376|/ UTM zone 41N|7373|16041
C7528|/ WISCRS Adams and Juneau (m)|6318|7484
C7529|/ WISCRS Ashland (m)|6318|7378
C7530|/ WISCRS Barron (m)|6318|7426
C7531|/ WISCRS Bayfield (m)|6318|7380
C7532|/ WISCRS Brown (m)|6318|7428
C7533|/ WISCRS Buffalo (m)|6318|7430
C7534|/ WISCRS Burnett (m)|6318|7382
C7535|/ WISCRS Calumet, Fond du Lac, Outagamie and Winnebago (m)|6318|7486
C7536|/ WISCRS Chippewa (m)|6318|7432
C7537|/ WISCRS Clark (m)|6318|7434
C7538|/ WISCRS Columbia (m)|6318|7488
C7539|/ WISCRS Crawford (m)|6318|7490
C7540|/ WISCRS Dane (m)|6318|7492
C7541|/ WISCRS Dodge and Jefferson (m)|6318|7494
C7542|/ WISCRS Door (m)|6318|7436
C7543|/ WISCRS Douglas (m)|6318|7384
C7544|/ WISCRS Dunn (m)|6318|7438
C7545|/ WISCRS Eau Claire (m)|6318|7440
C7546|/ WISCRS Florence (m)|6318|7386
C7547|/ WISCRS Forest (m)|6318|7388
C7548|/ WISCRS Grant (m)|6318|7496
C7549|/ WISCRS Green and Lafayette (m)|6318|7498
C7550|/ WISCRS Green Lake and Marquette (m)|6318|7500
C7551|/ WISCRS Iowa (m)|6318|7502
C7552|/ WISCRS Iron (m)|6318|7390
C7553|/ WISCRS Jackson (m)|6318|7450
C7554|/ WISCRS Kenosha, Milwaukee, Ozaukee and Racine (m)|6318|7504
C7555|/ WISCRS Kewaunee, Manitowoc and Sheboygan (m)|6318|7506
C7556|/ WISCRS La Crosse (m)|6318|7508
C7557|/ WISCRS Langlade (m)|6318|7452
C7558|/ WISCRS Lincoln (m)|6318|7454
C7559|/ WISCRS Marathon (m)|6318|7456
C7560|/ WISCRS Marinette (m)|6318|7458
C7561|/ WISCRS Menominee (m)|6318|7460
C7562|/ WISCRS Monroe (m)|6318|7510
C7563|/ WISCRS Oconto (m)|6318|7462
C7564|/ WISCRS Oneida (m)|6318|7392
C7565|/ WISCRS Pepin and Pierce (m)|6318|7464
C7566|/ WISCRS Polk (m)|6318|7466
C7567|/ WISCRS Portage (m)|6318|7468
C7568|/ WISCRS Price (m)|6318|7394
C7569|/ WISCRS Richland (m)|6318|7512
C7570|/ WISCRS Rock (m)|6318|7514
C7571|/ WISCRS Rusk (m)|6318|7470
C7572|/ WISCRS Sauk (m)|6318|7516
C7573|/ WISCRS Sawyer (m)|6318|7396
C7574|/ WISCRS Shawano (m)|6318|7472
C7575|/ WISCRS St. Croix (m)|6318|7474
C7576|/ WISCRS Taylor (m)|6318|7476
C7577|/ WISCRS Trempealeau (m)|6318|7478
C7578|/ WISCRS Vernon (m)|6318|7518
C7579|/ WISCRS Vilas (m)|6318|7398
C7580|/ WISCRS Walworth (m)|6318|7520
C7581|/ WISCRS Washburn (m)|6318|7424
C7582|/ WISCRS Washington (m)|6318|7522
C7583|/ WISCRS Waukesha (m)|6318|7524
C7584|/ WISCRS Waupaca (m)|6318|7480
C7585|/ WISCRS Waushara (m)|6318|7526
C7586|/ WISCRS Wood (m)|6318|7482
C7587|/ WISCRS Adams and Juneau (ftUS)|6318|7485|0.304800609601219
C7588|/ WISCRS Ashland (ftUS)|6318|7379|0.304800609601219
C7589|/ WISCRS Barron (ftUS)|6318|7427|0.304800609601219
C7590|/ WISCRS Bayfield (ftUS)|6318|7381|0.304800609601219
C7591|/ WISCRS Brown (ftUS)|6318|7429|0.304800609601219
C7592|/ WISCRS Buffalo (ftUS)|6318|7431|0.304800609601219
C7593|/ WISCRS Burnett (ftUS)|6318|7383|0.304800609601219
C7594|/ WISCRS Calumet, Fond du Lac, Outagamie and Winnebago (ftUS)|6318|7487|0.304800609601219
C7595|/ WISCRS Chippewa (ftUS)|6318|7433|0.304800609601219
C7596|/ WISCRS Clark (ftUS)|6318|7435|0.304800609601219
C7597|/ WISCRS Columbia (ftUS)|6318|7489|0.304800609601219
C7598|/ WISCRS Crawford (ftUS)|6318|7491|0.304800609601219
C7599|/ WISCRS Dane (ftUS)|6318|7493|0.304800609601219
C7600|/ WISCRS Dodge and Jefferson (ftUS)|6318|7495|0.304800609601219
C7601|/ WISCRS Door (ftUS)|6318|7437|0.304800609601219
C7602|/ WISCRS Douglas (ftUS)|6318|7385|0.304800609601219
C7603|/ WISCRS Dunn (ftUS)|6318|7439|0.304800609601219
C7604|/ WISCRS Eau Claire (ftUS)|6318|7441|0.304800609601219
C7605|/ WISCRS Florence (ftUS)|6318|7387|0.304800609601219
C7606|/ WISCRS Forest (ftUS)|6318|7389|0.304800609601219
C7607|/ WISCRS Grant (ftUS)|6318|7497|0.304800609601219
C7608|/ WISCRS Green and Lafayette (ftUS)|6318|7499|0.304800609601219
C7609|/ WISCRS Green Lake and Marquette (ftUS)|6318|7501|0.304800609601219
C7610|/ WISCRS Iowa (ftUS)|6318|7503|0.304800609601219
C7611|/ WISCRS Iron (ftUS)|6318|7391|0.304800609601219
C7612|/ WISCRS Jackson (ftUS)|6318|7451|0.304800609601219
C7613|/ WISCRS Kenosha, Milwaukee, Ozaukee and Racine (ftUS)|6318|7505|0.304800609601219
C7614|/ WISCRS Kewaunee, Manitowoc and Sheboygan (ftUS)|6318|7507|0.304800609601219
C7615|/ WISCRS La Crosse (ftUS)|6318|7509|0.304800609601219
C7616|/ WISCRS Langlade (ftUS)|6318|7453|0.304800609601219
C7617|/ WISCRS Lincoln (ftUS)|6318|7455|0.304800609601219
C7618|/ WISCRS Marathon (ftUS)|6318|7457|0.304800609601219
C7619|/ WISCRS Marinette (ftUS)|6318|7459|0.304800609601219
C7620|/ WISCRS Menominee (ftUS)|6318|7461|0.304800609601219
C7621|/ WISCRS Monroe (ftUS)|6318|7511|0.304800609601219
C7622|/ WISCRS Oconto (ftUS)|6318|7463|0.304800609601219
C7623|/ WISCRS Oneida (ftUS)|6318|7393|0.304800609601219
C7624|/ WISCRS Pepin and Pierce (ftUS)|6318|7465|0.304800609601219
C7625|/ WISCRS Polk (ftUS)|6318|7467|0.304800609601219
C7626|/ WISCRS Portage (ftUS)|6318|7469|0.304800609601219
C7627|/ WISCRS Price (ftUS)|6318|7395|0.304800609601219
C7628|/ WISCRS Richland (ftUS)|6318|7513|0.304800609601219
C7629|/ WISCRS Rock (ftUS)|6318|7515|0.304800609601219
C7630|/ WISCRS Rusk (ftUS)|6318|7471|0.304800609601219
C7631|/ WISCRS Sauk (ftUS)|6318|7517|0.304800609601219
C7632|/ WISCRS Sawyer (ftUS)|6318|7397|0.304800609601219
C7633|/ WISCRS Shawano (ftUS)|6318|7473|0.304800609601219
C7634|/ WISCRS St. Croix (ftUS)|6318|7475|0.304800609601219
C7635|/ WISCRS Taylor (ftUS)|6318|7477|0.304800609601219
C7636|/ WISCRS Trempealeau (ftUS)|6318|7479|0.304800609601219
C7637|/ WISCRS Vernon (ftUS)|6318|7519|0.304800609601219
C7638|/ WISCRS Vilas (ftUS)|6318|7399|0.304800609601219
C7639|/ WISCRS Walworth (ftUS)|6318|7521|0.304800609601219
C7640|/ WISCRS Washburn (ftUS)|6318|7425|0.304800609601219
C7641|/ WISCRS Washington (ftUS)|6318|7523|0.304800609601219
C7642|/ WISCRS Waukesha (ftUS)|6318|7525|0.304800609601219
C7643|/ WISCRS Waupaca (ftUS)|6318|7481|0.304800609601219
C7644|/ WISCRS Waushara (ftUS)|6318|7527|0.304800609601219
C7645|/ WISCRS Wood (ftUS)|6318|7483|0.304800609601219
C7692|/ zone 1|7686|7687
C7693|/ zone 2|7686|7688
C7694|/ zone 3|7686|7689
C7695|/ zone 4|7686|7690
C7696|/ zone 5|7686|7691
C7755|/ India NSF LCC|4326|7722
C7756|/ Andhra Pradesh|4326|7723
C7757|/ Arunachal Pradesh|4326|7724
C7758|/ Assam|4326|7725
C7759|/ Bihar|4326|7726
C7760|/ Delhi|4326|7727
C7761|/ Gujarat|4326|7728
C7762|/ Haryana|4326|7729
C7763|/ Himachal Pradesh|4326|7730
C7764|/ Jammu and Kashmir|4326|7731
C7765|/ Jharkhand|4326|7732
C7766|/ Madhya Pradesh|4326|7733
C7767|/ Maharashtra|4326|7734
C7768|/ Manipur|4326|7735
C7769|/ Meghalaya|4326|7736
C7770|/ Nagaland|4326|7737
C7771|/ India Northeast|4326|7738
C7772|/ Orissa|4326|7739
C7773|/ Punjab|4326|7740
C7774|/ Rajasthan|4326|7741
C7775|/ Uttar Pradesh|4326|7742
C7776|/ Uttaranchal|4326|7743
C7777|/ Andaman and Nicobar|4326|7744
C7778|/ Chhattisgarh|4326|7745
C7779|/ Goa|4326|7746
C7780|/ Karnataka|4326|7747
C7781|/ Kerala|4326|7748
C7782|/ Lakshadweep|4326|7749
C7783|/ Mizoram|4326|7750
C7784|/ Sikkim|4326|7751
C7785|/ Tamil Nadu|4326|7752
C7786|/ Tripura|4326|7753
C7787|/ West Bengal|4326|7754
C7791|/ UTM zone 32N|6706|16032
C7792|/ UTM zone 33N|6706|16033
C7793|/ UTM zone 34N|6706|16034
C7794|/ Italy zone (E-N)|6706|6877
C7795|/ Zone 12 (E-N)|6706|6878
C7799|/ UTM zone 34N (N-E)|7798|16034
C7800|/ UTM zone 35N (N-E)|7798|16035
C7801|/ CCS2005|7798|7802
C7803|/ UTM zone 34N|7798|16034
C7804|/ UTM zone 35N|7798|16034
C7805|/ UTM zone 36N|7798|16036
C7825|/ CS63 zone X1|4284|7818
C7826|/ CS63 zone X2|4284|7819
C7827|/ CS63 zone X3|4284|7820
C7828|/ CS63 zone X4|4284|7821
C7829|/ CS63 zone X5|4284|7822
C7830|/ CS63 zone X6|4284|7823
C7831|/ CS63 zone X7|4284|7824
C7845|/ GA LCC|7844|17362
C7846|/ MGA zone 46|7844|6729
C7847|/ MGA zone 47|7844|6730
C7848|/ MGA zone 48|7844|17348
C7849|/ MGA zone 49|7844|17349
C7850|/ MGA zone 50|7844|17350
C7851|/ MGA zone 51|7844|17351
C7852|/ MGA zone 52|7844|17352
C7853|/ MGA zone 53|7844|17353
C7854|/ MGA zone 54|7844|17354
C7855|/ MGA zone 55|7844|17355
C7856|/ MGA zone 56|7844|17356
C7857|/ MGA zone 57|7844|17357
C7858|/ MGA zone 58|7844|17358
C7859|/ MGA zone 59|7844|6731
C7877|/ SHLG71|4710|7875
C7878|/ UTM zone 30S|4710|16130
C7882|/ SHLG(Tritan)|7881|7876
C7883|/ UTM zone 30S|7881|16130
C7887|SHMG2015|7886|16130
C7899|/ Vicgrid|7844|17361
C7991|/ MTM zone 10|4267|17710
C7992|/ UTM zone 33S|4259|16133
C8013|/ ALB2020|7844|7993
C8014|/ BIO2020|7844|7994
C8015|/ BRO2020|7844|7995
C8016|/ BCG2020|7844|7996
C8017|/ CARN2020|7844|7997
C8018|/ CIG2020|7844|7998
C8019|/ CKIG2020|7844|7999
C8020|/ COL2020|7844|8000
C8021|/ ESP2020|7844|8001
C8022|/ EXM2020|7844|8002
C8023|/ GCG2020|7844|8003
C8024|/ GOLD2020|7844|8004
C8025|/ JCG2020|7844|8005
C8026|/ KALB2020|7844|8006
C8027|/ KAR2020|7844|8007
C8028|/ KUN2020|7844|8008
C8029|/ LCG2020|7844|8009
C8030|/ MRCG2020|7844|8010
C8031|/ PCG2020|7844|8011
C8032|/ PHG2020|7844|8012
C8035|/ TM Zone 20N (ftUS)|4326|8033|0.304800609601219
C8036|/ TM Zone 21N (ftUS)|4326|8034|0.304800609601219
C8044|Gusterberg Grid (Ferro)|8042|8040|1|south
C8045|St. Stephen Grid (Ferro)|8043|8041|1|south
C8058|/ NSW Lambert|7844|17364
C8059|/ SA Lambert|7844|17359
C8065|/ PCCS zone 1 (ft)|6318|8061|0.3048
C8066|/ PCCS zone 2 (ft)|6318|8062|0.3048
C8067|/ PCCS zone 3 (ft)|6318|8063|0.3048
C8068|/ PCCS zone 4 (ft)|6318|8064|0.3048
C8082|/ MTM NS 2010 zone 4|8252|8080
C8083|/ MTM NS 2010 zone 5|8252|8081
C8088|/ Lambert 2016|8086|8087
C8090|/ WISCRS Florence (m)|4152|7386
C8091|/ WISCRS Florence (ftUS)|4152|7387|0.304800609601219
C8092|/ WISCRS Eau Claire (m)|4152|7440
C8093|/ WISCRS Eau Claire (ftUS)|4152|7441|0.304800609601219
C8095|/ WISCRS Wood (m)|4152|7482
C8096|/ WISCRS Wood (ftUS)|4152|7483|0.304800609601219
C8097|/ WISCRS Waushara (m)|4152|7526
C8098|/ WISCRS Waushara (ftUS)|4152|7527|0.304800609601219
C8099|/ WISCRS Waupaca (m)|4152|7480
C8100|/ WISCRS Waupaca (ftUS)|4152|7481|0.304800609601219
C8101|/ WISCRS Waukesha (m)|4152|7524
C8102|/ WISCRS Waukesha (ftUS)|4152|7525|0.304800609601219
C8103|/ WISCRS Washington (m)|4152|7522
C8104|/ WISCRS Washington (ftUS)|4152|7523|0.304800609601219
C8105|/ WISCRS Washburn (m)|4152|7424
C8106|/ WISCRS Washburn (ftUS)|4152|7425|0.304800609601219
C8107|/ WISCRS Walworth (m)|4152|7520
C8108|/ WISCRS Walworth (ftUS)|4152|7521|0.304800609601219
C8109|/ WISCRS Vilas (m)|4152|7398
C8110|/ WISCRS Vilas (ftUS)|4152|7399|0.304800609601219
C8111|/ WISCRS Vernon (m)|4152|7518
C8112|/ WISCRS Vernon (ftUS)|4152|7519|0.304800609601219
C8113|/ WISCRS Trempealeau (m)|4152|7478
C8114|/ WISCRS Trempealeau (ftUS)|4152|7479|0.304800609601219
C8115|/ WISCRS Taylor (m)|4152|7476
C8116|/ WISCRS Taylor (ftUS)|4152|7477|0.304800609601219
C8117|/ WISCRS St. Croix (m)|4152|7474
C8118|/ WISCRS St. Croix (ftUS)|4152|7475|0.304800609601219
C8119|/ WISCRS Shawano (m)|4152|7472
C8120|/ WISCRS Shawano (ftUS)|4152|7473|0.304800609601219
C8121|/ WISCRS Sawyer (m)|4152|7396
C8122|/ WISCRS Sawyer (ftUS)|4152|7397|0.304800609601219
C8123|/ WISCRS Sauk (m)|4152|7516
C8124|/ WISCRS Sauk (ftUS)|4152|7517|0.304800609601219
C8125|/ WISCRS Rusk (m)|4152|7470
C8126|/ WISCRS Rusk (ftUS)|4152|7471|0.304800609601219
C8127|/ WISCRS Rock (m)|4152|7514
C8128|/ WISCRS Rock (ftUS)|4152|7515|0.304800609601219
C8129|/ WISCRS Richland (m)|4152|7512
C8130|/ WISCRS Richland (ftUS)|4152|7513|0.304800609601219
C8131|/ WISCRS Price (m)|4152|7394
C8132|/ WISCRS Price (ftUS)|4152|7395|0.304800609601219
C8133|/ WISCRS Portage (m)|4152|7468
C8134|/ WISCRS Portage (ftUS)|4152|7469|0.304800609601219
C8135|/ WISCRS Polk (m)|4152|7466
C8136|/ WISCRS Polk (ftUS)|4152|7467|0.304800609601219
C8137|/ WISCRS Pepin and Pierce (m)|4152|7464
C8138|/ WISCRS Pepin and Pierce (ftUS)|4152|7465|0.304800609601219
C8139|/ WISCRS Oneida (m)|4152|7392
C8140|/ WISCRS Oneida (ftUS)|4152|7393|0.304800609601219
C8141|/ WISCRS Oconto (m)|4152|7462
C8142|/ WISCRS Oconto (ftUS)|4152|7463|0.304800609601219
C8143|/ WISCRS Monroe (m)|4152|7510
C8144|/ WISCRS Monroe (ftUS)|4152|7511|0.304800609601219
C8145|/ WISCRS Menominee (m)|4152|7460
C8146|/ WISCRS Menominee (ftUS)|4152|7461|0.304800609601219
C8147|/ WISCRS Marinette (m)|4152|7458
C8148|/ WISCRS Marinette (ftUS)|4152|7459|0.304800609601219
C8149|/ WISCRS Marathon (m)|4152|7456
C8150|/ WISCRS Marathon (ftUS)|4152|7457|0.304800609601219
C8151|/ WISCRS Lincoln (m)|4152|7454
C8152|/ WISCRS Lincoln (ftUS)|4152|7455|0.304800609601219
C8153|/ WISCRS Langlade (m)|4152|7452
C8154|/ WISCRS Langlade (ftUS)|4152|7453|0.304800609601219
C8155|/ WISCRS La Crosse (m)|4152|7508
C8156|/ WISCRS La Crosse (ftUS)|4152|7509|0.304800609601219
C8157|/ WISCRS Kewaunee, Manitowoc and Sheboygan (m)|4152|7506
C8158|/ WISCRS Kewaunee, Manitowoc and Sheboygan (ftUS)|4152|7507|0.304800609601219
C8159|/ WISCRS Kenosha, Milwaukee, Ozaukee and Racine (m)|4152|7504
C8160|/ WISCRS Kenosha, Milwaukee, Ozaukee and Racine (ftUS)|4152|7505|0.304800609601219
C8161|/ WISCRS Jackson (m)|4152|7450
C8162|/ WISCRS Jackson (ftUS)|4152|7451|0.304800609601219
C8163|/ WISCRS Iron (m)|4152|7390
C8164|/ WISCRS Iron (ftUS)|4152|7391|0.304800609601219
C8165|/ WISCRS Iowa (m)|4152|7502
C8166|/ WISCRS Iowa (ftUS)|4152|7503|0.304800609601219
C8167|/ WISCRS Green Lake and Marquette (m)|4152|7500
C8168|/ WISCRS Green Lake and Marquette (ftUS)|4152|7501|0.304800609601219
C8169|/ WISCRS Green and Lafayette (m)|4152|7498
C8170|/ WISCRS Green and Lafayette (ftUS)|4152|7499|0.304800609601219
C8171|/ WISCRS Grant (m)|4152|7496
C8172|/ WISCRS Grant (ftUS)|4152|7497|0.304800609601219
C8173|/ WISCRS Forest (m)|4152|7388
C8177|/ WISCRS Forest (ftUS)|4152|7389|0.304800609601219
C8179|/ WISCRS Dunn (m)|4152|7438
C8180|/ WISCRS Dunn (ftUS)|4152|7439|0.304800609601219
C8181|/ WISCRS Douglas (m)|4152|7384
C8182|/ WISCRS Douglas (ftUS)|4152|7385|0.304800609601219
C8184|/ WISCRS Door (m)|4152|7436
C8185|/ WISCRS Door (ftUS)|4152|7437|0.304800609601219
C8187|/ WISCRS Dodge and Jefferson (m)|4152|7494
C8189|/ WISCRS Dodge and Jefferson (ftUS)|4152|7495|0.304800609601219
C8191|/ WISCRS Dane (m)|4152|7492
C8193|/ WISCRS Dane (ftUS)|4152|7493|0.304800609601219
C8196|/ WISCRS Crawford (m)|4152|7490
C8197|/ WISCRS Crawford (ftUS)|4152|7491|0.304800609601219
C8198|/ WISCRS Columbia (m)|4152|7488
C8200|/ WISCRS Columbia (ftUS)|4152|7489|0.304800609601219
C8201|/ WISCRS Clark (m)|4152|7434
C8202|/ WISCRS Clark (ftUS)|4152|7435|0.304800609601219
C8203|/ WISCRS Chippewa (m)|4152|7432
C8204|/ WISCRS Chippewa (ftUS)|4152|7433|0.304800609601219
C8205|/ WISCRS Calumet, Fond du Lac, Outagamie and Winnebago (m)|4152|7486
C8206|/ WISCRS Calumet, Fond du Lac, Outagamie and Winnebago (ftUS)|4152|7487|0.304800609601219
C8207|/ WISCRS Burnett (m)|4152|7382
C8208|/ WISCRS Burnett (ftUS)|4152|7383|0.304800609601219
C8209|/ WISCRS Buffalo (m)|4152|7430
C8210|/ WISCRS Buffalo (ftUS)|4152|7431|0.304800609601219
C8212|/ WISCRS Brown (m)|4152|7428
C8213|/ WISCRS Brown (ftUS)|4152|7429|0.304800609601219
C8214|/ WISCRS Bayfield (m)|4152|7380
C8216|/ WISCRS Bayfield (ftUS)|4152|7381|0.304800609601219
C8218|/ WISCRS Barron (m)|4152|7426
C8220|/ WISCRS Barron (ftUS)|4152|7427|0.304800609601219
C8222|/ WISCRS Ashland (m)|4152|7378
C8224|/ WISCRS Ashland (ftUS)|4152|7379|0.304800609601219
C8225|/ WISCRS Adams and Juneau (m)|4152|7484
C8226|/ WISCRS Adams and Juneau (ftUS)|4152|7485|0.304800609601219
C8311|/ Oregon Burns-Harper zone (m)|6318|8273
C8312|/ Oregon Burns-Harper zone (ft)|6318|8274|0.3048
C8313|/ Oregon Canyon City-Burns zone (m)|6318|8275
C8314|/ Oregon Canyon City-Burns zone (ft)|6318|8276|0.3048
C8315|/ Oregon Coast Range North zone (m)|6318|8277
C8316|/ Oregon Coast Range North zone (ft)|6318|8278|0.3048
C8317|/ Oregon Dayville-Prairie City zone (m)|6318|8279
C8318|/ Oregon Dayville-Prairie City zone (ft)|6318|8280|0.3048
C8319|/ Oregon Denio-Burns zone (m)|6318|8281
C8320|/ Oregon Denio-Burns zone (ft)|6318|8282|0.3048
C8321|/ Oregon Halfway zone (m)|6318|8283
C8322|/ Oregon Halfway zone (ft)|6318|8284|0.3048
C8323|/ Oregon Medford-Diamond Lake zone (m)|6318|8285
C8324|/ Oregon Medford-Diamond Lake zone (ft)|6318|8286|0.3048
C8325|/ Oregon Mitchell zone (m)|6318|8287
C8326|/ Oregon Mitchell zone (ft)|6318|8288|0.3048
C8327|/ Oregon North Central zone (m)|6318|8289
C8328|/ Oregon North Central zone (ft)|6318|8290|0.3048
C8329|/ Oregon Ochoco Summit zone (m)|6318|8291
C8330|/ Oregon Ochoco Summit zone (ft)|6318|8292|0.3048
C8331|/ Oregon Owyhee zone (m)|6318|8293
C8332|/ Oregon Owyhee zone (ft)|6318|8294|0.3048
C8333|/ Oregon Pilot Rock-Ukiah zone (m)|6318|8295
C8334|/ Oregon Pilot Rock-Ukiah zone (ft)|6318|8296|0.3048
C8335|/ Oregon Prairie City-Brogan zone (m)|6318|8297
C8336|/ Oregon Prairie City-Brogan zone (ft)|6318|8298|0.3048
C8337|/ Oregon Riley-Lakeview zone (m)|6318|8299
C8338|/ Oregon Riley-Lakeview zone (ft)|6318|8300|0.3048
C8339|/ Oregon Siskiyou Pass zone (m)|6318|8301
C8340|/ Oregon Siskiyou Pass zone (ft)|6318|8302|0.3048
C8341|/ Oregon Ukiah-Fox zone (m)|6318|8303
C8342|/ Oregon Ukiah-Fox zone (ft)|6318|8304|0.3048
C8343|/ Oregon Wallowa zone (m)|6318|8305
C8344|/ Oregon Wallowa zone (ft)|6318|8306|0.3048
C8345|/ Oregon Warner Highway zone (m)|6318|8307
C8346|/ Oregon Warner Highway zone (ft)|6318|8308|0.3048
C8347|/ Oregon Willamette Pass zone (m)|6318|8309
C8348|/ Oregon Willamette Pass zone (ft)|6318|8310|0.3048
C8352|/ Krovak|8351|5509|1|south
C8353|/ Krovak East North|8351|5510
C8379|/ NCRS Las Vegas (m)|4269|8373
C8380|/ NCRS Las Vegas (ftUS)|4269|8374|0.304800609601219
C8381|/ NCRS Las Vegas high (m)|4269|8375
C8382|/ NCRS Las Vegas high (ftUS)|4269|8376|0.304800609601219
C8383|/ NCRS Las Vegas (m)|6318|8373
C8384|/ NCRS Las Vegas (ftUS)|6318|8374|0.304800609601219
C8385|/ NCRS Las Vegas high (m)|6318|8375
C8387|/ NCRS Las Vegas high (ftUS)|6318|8376|0.304800609601219
C8391|/ WEIPA94|4283|8389
C8395|/ Gauss-Kruger CM 9E|4258|16302
C8433|/ Macao Grid|8428|8432
C8441|/ Laborde Grid|4297|8440
C8455|/ UTM zone 53S|7073|16153
C8456|/ UTM zone 54S|7073|16154
C8518|/ KS RCS zone 1|6318|8458|0.304800609601219
C8519|/ KS RCS zone 2|6318|8459|0.304800609601219
C8520|/ KS RCS zone 3|6318|8490|0.304800609601219
C8521|/ KS RCS zone 4|6318|8491|0.304800609601219
C8522|/ KS RCS zone 5|6318|8492|0.304800609601219
C8523|/ KS RCS zone 6|6318|8493|0.304800609601219
C8524|/ KS RCS zone 7|6318|8494|0.304800609601219
C8525|/ KS RCS zone 8|6318|8495|0.304800609601219
C8526|/ KS RCS zone 9|6318|8498|0.304800609601219
C8527|/ KS RCS zone 10|6318|8499|0.304800609601219
C8528|/ KS RCS zone 11|6318|8500|0.304800609601219
C8529|/ KS RCS zone 12|6318|8501|0.304800609601219
C8531|/ KS RCS zone 13|6318|8502|0.304800609601219
C8533|/ KS RCS zone 14|6318|8503|0.304800609601219
C8534|/ KS RCS zone 15|6318|8504|0.304800609601219
C8535|/ KS RCS zone 16|6318|8505|0.304800609601219
C8536|/ KS RCS zone 17|6318|8506|0.304800609601219
C8538|/ KS RCS zone 18|6318|8507|0.304800609601219
C8539|/ KS RCS zone 19|6318|8515|0.304800609601219
C8540|/ KS RCS zone 20|6318|8516|0.304800609601219
C8677|/ Balkans zone 5|3906|18275
C8678|/ Balkans zone 6|3906|18276
C8679|/ Balkans zone 8|3906|18278
C8682|/ UTM zone 34N|8685|16034
C8686|/ Slovenia Grid|3906|19967
C8687|/ UTM zone 33N|4765|16033
C8692|/ UTM zone 54N|6325|16054
C8693|/ UTM zone 55N|6325|16055
C8826|/ Idaho Transverse Mercator|4269|8825
C8836|/ UTM zone 36N|8818|16036
C8837|/ UTM zone 37N|8818|16037
C8838|/ UTM zone 38N|8818|16038
C8839|/ UTM zone 39N|8818|16039
C8840|/ UTM zone 40N|8818|16040
C8857|/ Equal Earth Greenwich|4326|8854
C8858|/ Equal Earth Americas|4326|8855
C8859|/ Equal Earth Asia-Pacific|4326|8856
C8903|/ UTM zone 1S|8900|16101
C8908|/ CRTM05|8907|5366
C8909|/ UTM zone 16N|8907|16016
C8910|/ UTM zone 17N|8907|16017
C8950|/ UTM zone 18S|8949|16118
C8951|/ UTM zone 19S|8949|16119
C9039|/ LAEA Europe|8086|19986
C9040|/ LCC Europe|8086|19985
C9141|/ Balkans zone 7|9140|18277
C9149|/ UTM zone 18S|9148|16118
C9150|/ UTM zone 19S|9148|16119
C9154|/ UTM zone 18S|9153|16118
C9155|/ UTM zone 19S|9153|16119
C9156|/ UTM zone 32S|8699|16132
C9157|/ UTM zone 33S|8699|16133
C9158|/ UTM zone 34S|8699|16134
C9159|/ TM 12 SE|8699|16612
C9191|/ NIWA Albers|4326|9190
C9205|/ TM-3 103-00|4756|9058
C9206|/ TM-3 104-00|4756|9192
C9207|/ TM-3 104-30|4756|9193
C9208|/ TM-3 104-45|4756|9194
C9209|/ TM-3 105-30|4756|9195
C9210|/ TM-3 105-45|4756|9196
C9211|/ TM-3 106-00|4756|9197
C9212|/ TM-3 106-15|4756|9198
C9213|/ TM-3 106-30|4756|9199
C9214|/ TM-3 107-00|4756|9200
C9215|/ TM-3 107-15|4756|9201
C9216|/ TM-3 107-30|4756|9202
C9217|/ TM-3 108-15|4756|9203
C9218|/ TM-3 108-30|4756|9204
C9221|/ ZAF BSU Albers 25E|4148|9219
C9222|/ ZAF BSU Albers 44E|4148|9220
C9249|/ Argentina 1|9248|18031
C9250|/ Argentina 2|9248|18032
C9252|/ Argentina 2|9251|18032
C9254|/ Argentina 2|9253|18032
C9265|/ UTM zone 19S|5340|16119
C9271|/ Austria West|4312|9268
C9272|/ Austria Central|4312|9269
C9273|/ Austria East|4312|9270
C9284|/ Argentina 1|4161|18031
C9285|/ Argentina 3|4161|18033
C9295|/ UTM zone 39N|9294|16039
C9296|/ UTM zone 40N|9294|16040
C9297|/ UTM zone 41N|9294|16041
C9300|HS2 Survey Grid|9299|9301
C9311|/ US National Atlas Equal Area|4267|3899
C9354|/ IBCSO Polar Stereographic|4326|9353
C9356|/ UTM zone 36N|9333|16036
C9357|/ UTM zone 37N|9333|16037
C9358|/ UTM zone 38N|9333|16038
C9359|/ UTM zone 39N|9333|16039
C9360|/ UTM zone 40N|9333|16040
C9367|TPEN11 Grid|9364|9366
C9373|MML07 Grid|9372|9370
C9377|/ Origen-Nacional|4686|9376
C9387|AbInvA96_2020 Grid|9384|9385
C9391|/ UTM zone 35N|7798|16035
C9404|/ UTM zone 27N|9403|16027
C9405|/ UTM zone 28N|9403|16028
C9406|/ UTM zone 27N|4728|16027
C9407|/ UTM zone 28N|4728|16028
C9456|GBK19 Grid|9453|9455
C9473|/ Australian Albers|7844|17365
C9476|/ UTM zone 46N|9470|16046
C9477|/ UTM zone 47N|9470|16047
C9478|/ UTM zone 48N|9470|16048
C9479|/ UTM zone 49N|9470|16049
C9480|/ UTM zone 50N|9470|16050
C9481|/ UTM zone 51N|9470|16051
C9482|/ UTM zone 52N|9470|16052
C9487|/ UTM zone 47S|9470|16147
C9488|/ UTM zone 48S|9470|16148
C9489|/ UTM zone 49S|9470|16149
C9490|/ UTM zone 50S|9470|16150
C9491|/ UTM zone 51S|9470|16151
C9492|/ UTM zone 52S|9470|16152
C9493|/ UTM zone 53S|9470|16153
C9494|/ UTM zone 54S|9470|16154
C9498|/ CABA 2019|5340|9497
C9674|/ USFS R6 Albers|4269|9673
C9678|/ Bangladesh Transverse Mercator|4682|9677
C9680|/ TM 90 NE|4326|16490
C9697|/ UTM zone 12S|9696|16112
C9698|/ UTM zone 18S|9696|16118
C9699|/ UTM zone 19S|9696|16119
C9709|/ UTM zone 23N|4617|16023
C9712|/ UTM zone 24N|4269|16024
C9713|/ UTM zone 24N|4617|16024
C9716|/ UTM zone 34N|4670|16034
C9741|EOS21 Grid|9739|9738
C9748|/ Alabama East (ftUS)|6318|9746|0.304800609601219
C9749|/ Alabama West (ftUS)|6318|9747|0.304800609601219
C9761|ECML14_NB Grid|9758|9760
C9766|EWR2 Grid|9763|9765
C9793|/ Lambert-93|9777|18085
C9794|/ Lambert-93|9782|18085
C9821|/ LCS-32 Kyiv region|5561|9796
C9822|/ CC42|9777|18101
C9823|/ CC43|9777|18102
C9824|/ CC44|9777|18103
C9825|/ CC45|9777|18104
C9826|/ CC46|9777|18105
C9827|/ CC47|9777|18106
C9828|/ CC48|9777|18107
C9829|/ CC49|9777|18108
C9830|/ CC50|9777|18109
C9831|/ LCS-01 Crimea|5561|9797
C9832|/ LCS-05 Vinnytsia|5561|9798
C9833|/ LCS-07 Volyn|5561|9799
C9834|/ LCS-12 Dnipropetrovsk|5561|9800
C9835|/ LCS-14 Donetsk|5561|9801
C9836|/ LCS-18 Zhytomyr|5561|9802
C9837|/ LCS-21 Zakarpattia|5561|9803
C9838|/ LCS-23 Zaporizhzhia|5561|9804
C9839|/ LCS-26 Ivano-Frankivsk|5561|9805
C9840|/ LCS-35 Kirovohrad|5561|9806
C9841|/ LCS-44 Luhansk|5561|9807
C9842|/ CC42|9782|18101
C9843|/ CC43|9782|18102
C9844|/ CC44|9782|18103
C9845|/ CC45|9782|18104
C9846|/ CC46|9782|18105
C9847|/ CC47|9782|18106
C9848|/ CC48|9782|18107
C9849|/ CC49|9782|18108
C9850|/ CC50|9782|18109
C9851|/ LCS-46 Lviv|5561|9808
C9852|/ LCS-48 Mykolaiv|5561|9809
C9853|/ LCS-51 Odessa|5561|9810
C9854|/ LCS-53 Poltava|5561|9811
C9855|/ LCS-56 Rivne|5561|9812
C9856|/ LCS-59 Sumy|5561|9813
C9857|/ LCS-61 Ternopil|5561|9814
C9858|/ LCS-63 Kharkiv|5561|9815
C9859|/ LCS-65 Kherson|5561|9816
C9860|/ LCS-68 Khmelnytsky|5561|9812
C9861|/ LCS-71 Cherkasy|5561|9817
C9862|/ LCS-73 Chernivtsi|5561|9818
C9863|/ LCS-74 Chernihiv|5561|9819
C9864|/ LCS-80 Kyiv city|5561|9796
C9865|/ LCS-85 Sevastopol|5561|9820
C9869|MRH21 Grid|9866|9868
C9874|/ PNGMG94 zone 57|5546|9872
C9875|/ PNGMG94 zone 58|5546|9873
C9880|MOLDOR11 Grid|9871|9879
C9895|/ Luxembourg TM (3D)|9893|9894
C9943|EBBWV14 Grid|9939|9942
C9945|Macedonia State Coordinate System truncated|3906|9911
C9947|/ LAEA Iceland|5324|9946
C9967|HULLEE13 Grid|9964|9966
C9972|SCM22 Grid|9969|9971
C9977|FNL22 Grid|9974|9976
C20002|MWC18 Grid|20033|10127
C20003|Pulkovo_1995_GK_Zone_3|4200|16203
C20004|/ Gauss-Kruger zone 4|4200|16204
C20005|/ Gauss-Kruger zone 5|4200|16205
C20006|/ Gauss-Kruger zone 6|4200|16206
C20007|/ Gauss-Kruger zone 7|4200|16207
C20008|/ Gauss-Kruger zone 8|4200|16208
C20009|/ Gauss-Kruger zone 9|4200|16209
C20010|/ Gauss-Kruger zone 10|4200|16210
C20011|/ Gauss-Kruger zone 11|4200|16211
C20012|/ Gauss-Kruger zone 12|4200|16212
C20013|/ Gauss-Kruger zone 13|4200|16213
C20014|/ Gauss-Kruger zone 14|4200|16214
C20015|/ Gauss-Kruger zone 15|4200|16215
C20016|/ Gauss-Kruger zone 16|4200|16216
C20017|/ Gauss-Kruger zone 17|4200|16217
C20018|/ Gauss-Kruger zone 18|4200|16218
C20019|/ Gauss-Kruger zone 19|4200|16219
C20020|/ Gauss-Kruger zone 20|4200|16220
C20021|/ Gauss-Kruger zone 21|4200|16221
C20022|/ Gauss-Kruger zone 22|4200|16222
C20023|/ Gauss-Kruger zone 23|4200|16223
C20024|/ Gauss-Kruger zone 24|4200|16224
C20025|/ Gauss-Kruger zone 25|4200|16225
C20026|/ Gauss-Kruger zone 26|4200|16226
C20027|/ Gauss-Kruger zone 27|4200|16227
C20028|/ Gauss-Kruger zone 28|4200|16228
C20029|/ Gauss-Kruger zone 29|4200|16229
C20030|/ Gauss-Kruger zone 30|4200|16230
C20031|/ Gauss-Kruger zone 31|4200|16231
C20032|/ Gauss-Kruger zone 32|4200|16232
C20042|/ UTM zone 12S|20041|16112
C20047|/ BCSG2020|7844|10147
C20048|/ UTM zone 18S|20041|16118
C20049|/ UTM zone 19S|20041|16119
C20050|/ Amtrak NECCS21 (ft)|6318|10148|0.3048
C20062|Pulkovo_1995_GK_Zone_2N|4200|16302
C20063|Pulkovo_1995_GK_Zone_3N|4200|16303
C20064|/ Gauss-Kruger 4N|4200|16304
C20065|/ Gauss-Kruger 5N|4200|16305
C20066|/ Gauss-Kruger 6N|4200|16306
C20067|/ Gauss-Kruger 7N|4200|16307
C20068|/ Gauss-Kruger 8N|4200|16308
C20069|/ Gauss-Kruger 9N|4200|16309
C20070|/ Gauss-Kruger 10N|4200|16310
C20071|/ Gauss-Kruger 11N|4200|16311
C20072|/ Gauss-Kruger 12N|4200|16312
C20073|/ Gauss-Kruger 13N|4200|16313
C20074|/ Gauss-Kruger 14N|4200|16314
C20075|/ Gauss-Kruger 15N|4200|16315
C20076|/ Gauss-Kruger 16N|4200|16316
C20077|/ Gauss-Kruger 17N|4200|16317
C20078|/ Gauss-Kruger 18N|4200|16318
C20079|/ Gauss-Kruger 19N|4200|16319
C20080|/ Gauss-Kruger 20N|4200|16320
C20081|/ Gauss-Kruger 21N|4200|16321
C20082|/ Gauss-Kruger 22N|4200|16322
C20083|/ Gauss-Kruger 23N|4200|16323
C20084|/ Gauss-Kruger 24N|4200|16324
C20085|/ Gauss-Kruger 25N|4200|16325
C20086|/ Gauss-Kruger 26N|4200|16326
C20087|/ Gauss-Kruger 27N|4200|16327
C20088|/ Gauss-Kruger 28N|4200|16328
C20089|/ Gauss-Kruger 29N|4200|16329
C20090|/ Gauss-Kruger 30N|4200|16330
C20091|/ Gauss-Kruger 31N|4200|16331
C20092|/ Gauss-Kruger 32N|4200|16332
C20135|/ UTM zone 35N|4201|16035
C20136|/ UTM zone 36N|4201|16036
C20137|/ UTM zone 37N|4201|16037
C20138|/ UTM zone 38N|4201|16038
C20248|/ AMG zone 48|4202|17448
C20249|/ AMG zone 49|4202|17449
C20250|/ AMG zone 50|4202|17450
C20251|/ AMG zone 51|4202|17451
C20252|/ AMG zone 52|4202|17452
C20253|/ AMG zone 53|4202|17453
C20254|/ AMG zone 54|4202|17454
C20255|/ AMG zone 55|4202|17455
C20256|/ AMG zone 56|4202|17456
C20257|/ AMG zone 57|4202|17457
C20258|/ AMG zone 58|4202|17458
C20348|/ AMG zone 48|4203|17448
C20349|/ AMG zone 49|4203|17449
C20350|/ AMG zone 50|4203|17450
C20351|/ AMG zone 51|4203|17451
C20352|/ AMG zone 52|4203|17452
C20353|/ AMG zone 53|4203|17453
C20354|/ AMG zone 54|4203|17454
C20355|/ AMG zone 55|4203|17455
C20356|/ AMG zone 56|4203|17456
C20357|/ AMG zone 57|4203|17457
C20358|/ AMG zone 58|4203|17458
C20436|/ UTM zone 36N|4204|16036
C20437|/ UTM zone 37N|4204|16037
C20438|/ UTM zone 38N|4204|16038
C20439|/ UTM zone 39N|4204|16039
C20440|/ UTM zone 40N|4204|16040
C20499|/ Bahrain Grid|4204|19900
C20538|/ UTM zone 38N|4205|16038
C20539|/ UTM zone 39N|4205|16039
C20790|/ Portuguese National Grid|4803|19936
C20791|/ Portuguese Grid|4803|19969
C20822|/ UTM zone 22S|4208|16122
C20823|/ UTM zone 23S|4208|16123
C20824|/ UTM zone 24S|4208|16124
C20904|/ Gauss-Kruger zone 4|7683|16204
C20905|/ Gauss-Kruger zone 5|7683|16205
C20906|/ Gauss-Kruger zone 6|7683|16206
C20907|/ Gauss-Kruger zone 7|7683|16207
C20908|/ Gauss-Kruger zone 8|7683|16208
C20909|/ Gauss-Kruger zone 9|7683|16209
C20910|/ Gauss-Kruger zone 10|7683|16210
C20911|/ Gauss-Kruger zone 11|7683|16211
C20912|/ Gauss-Kruger zone 12|7683|16212
C20913|/ Gauss-Kruger zone 13|7683|16213
C20914|/ Gauss-Kruger zone 14|7683|16214
C20915|/ Gauss-Kruger zone 15|7683|16215
C20916|/ Gauss-Kruger zone 16|7683|16216
C20917|/ Gauss-Kruger zone 17|7683|16217
C20918|/ Gauss-Kruger zone 18|7683|16218
C20919|/ Gauss-Kruger zone 19|7683|16219
C20920|/ Gauss-Kruger zone 20|7683|16220
C20921|/ Gauss-Kruger zone 21|7683|16221
C20922|/ Gauss-Kruger zone 22|7683|16222
C20923|/ Gauss-Kruger zone 23|7683|16223
C20924|/ Gauss-Kruger zone 24|7683|16224
C20925|/ Gauss-Kruger zone 25|7683|16225
C20926|/ Gauss-Kruger zone 26|7683|16226
C20927|/ Gauss-Kruger zone 27|7683|16227
C20928|/ Gauss-Kruger zone 28|7683|16228
C20929|/ Gauss-Kruger zone 29|7683|16229
C20930|/ Gauss-Kruger zone 30|7683|16230
C20931|/ Gauss-Kruger zone 31|7683|16231
C20932|/ Gauss-Kruger zone 32|7683|16232
C20934|/ UTM zone 34S|4209|16134
C20935|/ UTM zone 35S|4209|16135
C20936|/ UTM zone 36S|4209|16136
C21004|/ Gauss-Kruger CM 21E|7683|16304
C21005|/ Gauss-Kruger CM 27E|7683|16305
C21006|/ Gauss-Kruger CM 33E|7683|16306
C21007|/ Gauss-Kruger CM 39E|7683|16307
C21008|/ Gauss-Kruger CM 45E|7683|16308
C21009|/ Gauss-Kruger CM 51E|7683|16309
C21010|/ Gauss-Kruger CM 57E|7683|16310
C21011|/ Gauss-Kruger CM 63E|7683|16311
C21012|/ Gauss-Kruger CM 69E|7683|16312
C21013|/ Gauss-Kruger CM 75E|7683|16313
C21014|/ Gauss-Kruger CM 81E|7683|16314
C21015|/ Gauss-Kruger CM 87E|7683|16315
C21016|/ Gauss-Kruger CM 93E|7683|16316
C21017|/ Gauss-Kruger CM 99E|7683|16317
C21018|/ Gauss-Kruger CM 105E|7683|16318
C21019|/ Gauss-Kruger CM 111E|7683|16319
C21020|/ Gauss-Kruger CM 117E|7683|16320
C21021|/ Gauss-Kruger CM 123E|7683|16321
C21022|/ Gauss-Kruger CM 129E|7683|16322
C21023|/ Gauss-Kruger CM 135E|7683|16323
C21024|/ Gauss-Kruger CM 141E|7683|16324
C21025|/ Gauss-Kruger CM 147E|7683|16325
C21026|/ Gauss-Kruger CM 153E|7683|16326
C21027|/ Gauss-Kruger CM 159E|7683|16327
C21028|/ Gauss-Kruger CM 165E|7683|16328
C21029|/ Gauss-Kruger CM 171E|7683|16329
C21030|/ Gauss-Kruger CM 177E|7683|16330
C21031|/ Gauss-Kruger CM 177W|7683|16331
C21032|/ Gauss-Kruger CM 171W|7683|16332
C21035|/ UTM zone 35S|4210|16135
C21036|/ UTM zone 36S|4210|16136
C21037|/ UTM zone 37S|4210|16137
C21095|/ UTM zone 35N|4210|16035
C21096|/ UTM zone 36N|4210|16036
C21097|/ UTM zone 37N|4210|16037
C21100|/ NEIEZ|4813|19905
C21148|/ UTM zone 48S|4211|16148
C21149|/ UTM zone 49S|4211|16149
C21150|/ UTM zone 50S|4211|16150
C21207|/ GSK 3GK zone 7|7683|16907
C21208|/ GSK 3GK zone 8|7683|16908
C21209|/ GSK 3GK zone 9|7683|16909
C21210|/ GSK 3GK zone 10|7683|16910
C21211|/ GSK 3GK zone 11|7683|16911
C21212|/ GSK 3GK zone 12|7683|16912
C21213|/ GSK 3GK zone 13|7683|16913
C21214|/ GSK 3GK zone 14|7683|16914
C21215|/ GSK 3GK zone 15|7683|16915
C21216|/ GSK 3GK zone 16|7683|16916
C21217|/ GSK 3GK zone 17|7683|16917
C21218|/ GSK 3GK zone 18|7683|16918
C21219|/ GSK 3GK zone 19|7683|16919
C21220|/ GSK 3GK zone 20|7683|16920
C21221|/ GSK 3GK zone 21|7683|16921
C21222|/ GSK 3GK zone 22|7683|16922
C21223|/ GSK 3GK zone 23|7683|16923
C21224|/ GSK 3GK zone 24|7683|16924
C21225|/ GSK 3GK zone 25|7683|16925
C21226|/ GSK 3GK zone 26|7683|16926
C21227|/ GSK 3GK zone 27|7683|16927
C21228|/ GSK 3GK zone 28|7683|16928
C21229|/ GSK 3GK zone 29|7683|16929
C21230|/ GSK 3GK zone 30|7683|16930
C21231|/ GSK 3GK zone 31|7683|16931
C21232|/ GSK 3GK zone 32|7683|16932
C21233|/ GSK 3GK zone 33|7683|16933
C21234|/ GSK 3GK zone 34|7683|16934
C21235|/ GSK 3GK zone 35|7683|16935
C21236|/ GSK 3GK zone 36|7683|16936
C21237|/ GSK 3GK zone 37|7683|16937
C21238|/ GSK 3GK zone 38|7683|16938
C21239|/ GSK 3GK zone 39|7683|16939
C21240|/ GSK 3GK zone 40|7683|16940
C21241|/ GSK 3GK zone 41|7683|16941
C21242|/ GSK 3GK zone 42|7683|16942
C21243|/ GSK 3GK zone 43|7683|16943
C21244|/ GSK 3GK zone 44|7683|16944
C21245|/ GSK 3GK zone 45|7683|16945
C21246|/ GSK 3GK zone 46|7683|16946
C21247|/ GSK 3GK zone 47|7683|16947
C21248|/ GSK 3GK zone 48|7683|16948
C21249|/ GSK 3GK zone 49|7683|16949
C21250|/ GSK 3GK zone 50|7683|16950
C21251|/ GSK 3GK zone 51|7683|16951
C21252|/ GSK 3GK zone 52|7683|16952
C21253|/ GSK 3GK zone 53|7683|16953
C21254|/ GSK 3GK zone 54|7683|16954
C21255|/ GSK 3GK zone 55|7683|16955
C21256|/ GSK 3GK zone 56|7683|16956
C21257|/ GSK 3GK zone 57|7683|16957
C21258|/ GSK 3GK zone 58|7683|16958
C21259|/ GSK 3GK zone 59|7683|16959
C21260|/ GSK 3GK zone 60|7683|16960
C21261|/ GSK 3GK zone 61|7683|16961
C21262|/ GSK 3GK zone 62|7683|16962
C21263|/ GSK 3GK zone 63|7683|16963
C21264|/ GSK 3GK zone 64|7683|16964
C21291|/ British West Indies Grid|4212|19942
C21292|/ Barbados National Grid|4212|19943
C21307|/ GSK 3GK CM 21E|7683|17107
C21308|/ GSK 3GK CM 24E|7683|17108
C21309|/ GSK 3GK CM 27E|7683|17109
C21310|/ GSK 3GK CM 30E|7683|17110
C21311|/ GSK 3GK CM 33E|7683|17111
C21312|/ GSK 3GK CM 36E|7683|17112
C21313|/ GSK 3GK CM 39E|7683|17113
C21314|/ GSK 3GK CM 42E|7683|17114
C21315|/ GSK 3GK CM 45E|7683|17115
C21316|/ GSK 3GK CM 48E|7683|17116
C21317|/ GSK 3GK CM 51E|7683|17117
C21318|/ GSK 3GK CM 54E|7683|17118
C21319|/ GSK 3GK CM 57E|7683|17119
C21320|/ GSK 3GK CM 60E|7683|17120
C21321|/ GSK 3GK CM 63E|7683|17121
C21322|/ GSK 3GK CM 66E|7683|17122
C21323|/ GSK 3GK CM 69E|7683|17123
C21324|/ GSK 3GK CM 72E|7683|17124
C21325|/ GSK 3GK CM 75E|7683|17125
C21326|/ GSK 3GK CM 78E|7683|17126
C21327|/ GSK 3GK CM 81E|7683|17127
C21328|/ GSK 3GK CM 84E|7683|17128
C21329|/ GSK 3GK CM 87E|7683|17129
C21330|/ GSK 3GK CM 90E|7683|17130
C21331|/ GSK 3GK CM 93E|7683|17131
C21332|/ GSK 3GK CM 96E|7683|17132
C21333|/ GSK 3GK CM 99E|7683|17133
C21334|/ GSK 3GK CM 102E|7683|17134
C21335|/ GSK 3GK CM 105E|7683|17135
C21336|/ GSK 3GK CM 108E|7683|17136
C21337|/ GSK 3GK CM 111E|7683|17137
C21338|/ GSK 3GK CM 114E|7683|17138
C21339|/ GSK 3GK CM 117E|7683|17139
C21340|/ GSK 3GK CM 120E|7683|17140
C21341|/ GSK 3GK CM 123E|7683|17141
C21342|/ GSK 3GK CM 126E|7683|17142
C21343|/ GSK 3GK CM 129E|7683|17143
C21344|/ GSK 3GK CM 132E|7683|17144
C21345|/ GSK 3GK CM 135E|7683|17145
C21346|/ GSK 3GK CM 138E|7683|17146
C21347|/ GSK 3GK CM 141E|7683|17147
C21348|/ GSK 3GK CM 144E|7683|17148
C21349|/ GSK 3GK CM 147E|7683|17149
C21350|/ GSK 3GK CM 150E|7683|17150
C21351|/ GSK 3GK CM 153E|7683|17151
C21352|/ GSK 3GK CM 156E|7683|17152
C21353|/ GSK 3GK CM 159E|7683|17153
C21354|/ GSK 3GK CM 162E|7683|17154
C21355|/ GSK 3GK CM 165E|7683|17155
C21356|/ GSK 3GK CM 168E|7683|17156
C21357|/ GSK 3GK CM 171E|7683|17157
C21358|/ GSK 3GK CM 174E|7683|17158
C21359|/ GSK 3GK CM 177E|7683|17159
C21360|/ GSK 3GK CM 180E|7683|17160
C21361|/ GSK 3GK CM 177W|7683|17161
C21362|/ GSK 3GK CM 174W|7683|17162
C21363|/ GSK 3GK CM 171W|7683|17163
C21364|/ GSK 3GK CM 168W|7683|17164
C21413|/ Gauss-Kruger zone 13|4214|16213
C21414|/ Gauss-Kruger zone 14|4214|16214
C21415|/ Gauss-Kruger zone 15|4214|16215
C21416|/ Gauss-Kruger zone 16|4214|16216
C21417|/ Gauss-Kruger zone 17|4214|16217
C21418|/ Gauss-Kruger zone 18|4214|16218
C21419|/ Gauss-Kruger zone 19|4214|16219
C21420|/ Gauss-Kruger zone 20|4214|16220
C21421|/ Gauss-Kruger zone 21|4214|16221
C21422|/ Gauss-Kruger zone 22|4214|16222
C21423|/ Gauss-Kruger zone 23|4214|16223
C21453|/ Gauss-Kruger CM 75E|4214|16313
C21454|/ Gauss-Kruger CM 81E|4214|16314
C21455|/ Gauss-Kruger CM 87E|4214|16315
C21456|/ Gauss-Kruger CM 93E|4214|16316
C21457|/ Gauss-Kruger CM 99E|4214|16317
C21458|/ Gauss-Kruger CM 105E|4214|16318
C21459|/ Gauss-Kruger CM 111E|4214|16319
C21460|/ Gauss-Kruger CM 117E|4214|16320
C21461|/ Gauss-Kruger CM 123E|4214|16321
C21462|/ Gauss-Kruger CM 129E|4214|16322
C21463|/ Gauss-Kruger CM 135E|4214|16323
C21473|/ Gauss-Kruger 13N|4214|16313
C21474|/ Gauss-Kruger 14N|4214|16314
C21475|/ Gauss-Kruger 15N|4214|16315
C21476|/ Gauss-Kruger 16N|4214|16316
C21477|/ Gauss-Kruger 17N|4214|16317
C21478|/ Gauss-Kruger 18N|4214|16318
C21479|/ Gauss-Kruger 19N|4214|16319
C21480|/ Gauss-Kruger 20N|4214|16320
C21481|/ Gauss-Kruger 21N|4214|16321
C21482|/ Gauss-Kruger 22N|4214|16322
C21483|/ Gauss-Kruger 23N|4214|16323
C21500|/ Belge Lambert 50|4809|19901
C21780|/ LV03C|4801|19923
C21781|/ LV03|4149|19922
C21782|/ LV03C-G|4149|19841
C21817|/ UTM zone 17N|4218|16017
C21818|/ UTM zone 18N|4218|16018
C21891|/ Colombia West zone|4218|18051
C21892|/ Colombia Bogota zone|4218|18052
C21893|/ Colombia East Central zone|4218|18053
C21894|/ Colombia East|4218|18054
C21896|/ Colombia West zone|4218|18051
C21897|/ Colombia Bogota zone|4218|18052
C21898|/ Colombia East Central zone|4218|18053
C21899|/ Colombia East zone|4218|18054
C22032|/ UTM zone 32S|4220|16132
C22033|/ UTM zone 33S|4220|16133
C22091|/ TM 11.30 SE|4220|16611
C22092|/ TM 12 SE|4220|16612
C22171|/ Argentina 1|4190|18031
C22172|/ Argentina 2|4190|18032
C22173|/ Argentina 3|4190|18033
C22174|/ Argentina 4|4190|18034
C22175|/ Argentina 5|4190|18035
C22176|/ Argentina 6|4190|18036
C22177|/ Argentina 7|4190|18037
C22181|/ Argentina 1|4694|18031
C22182|/ Argentina 2|4694|18032
C22183|/ Argentina 3|4694|18033
C22184|/ Argentina 4|4694|18034
C22185|/ Argentina 5|4694|18035
C22186|/ Argentina 6|4694|18036
C22187|/ Argentina 7|4694|18037
C22191|/ Argentina 1|4221|18031
C22192|/ Argentina 2|4221|18032
C22193|/ Argentina 3|4221|18033
C22194|/ Argentina 4|4221|18034
C22195|/ Argentina 5|4221|18035
C22196|/ Argentina 6|4221|18036
C22197|/ Argentina 7|4221|18037
C22207|/ UTM zone 7N|8237|16007
C22208|/ UTM zone 8N|8237|16008
C22209|/ UTM zone 9N|8237|16009
C22210|/ UTM zone 10N|8237|16010
C22211|/ UTM zone 11N|8237|16011
C22212|/ UTM zone 12N|8237|16012
C22213|/ UTM zone 13N|8237|16013
C22214|/ UTM zone 14N|8237|16014
C22215|/ UTM zone 15N|8237|16015
C22216|/ UTM zone 16N|8237|16016
C22217|/ UTM zone 17N|8237|16017
C22218|/ UTM zone 18N|8237|16018
C22219|/ UTM zone 19N|8237|16019
C22220|/ UTM zone 20N|8237|16020
C22221|/ UTM zone 21N|8237|16021
C22222|/ UTM zone 22N|8237|16022
C22234|/ UTM zone 34S|4222|16134
C22235|/ UTM zone 35S|4222|16135
C22236|/ UTM zone 36S|4222|16136
C22239|/ PEI Stereographic|8237|19960
C22240|/ NB Stereographic|8237|19946
C22243|/ SCoPQ zone 3|8237|17703
C22244|/ SCoPQ zone 4|8237|17704
C22245|/ SCoPQ zone 5|8237|17705
C22246|/ SCoPQ zone 6|8237|17706
C22247|/ SCoPQ zone 7|8237|17707
C22248|/ SCoPQ zone 8|8237|17708
C22249|/ SCoPQ zone 9|8237|17709
C22250|/ SCoPQ zone 10|8237|17710
C22262|/ Alberta 3TM ref merid 111 W|8237|17722
C22263|/ Alberta 3TM ref merid 114 W|8237|17723
C22264|/ Alberta 3TM ref merid 117 W|8237|17724
C22265|/ Alberta 3TM ref merid 120 W|8237|17726
C22275|/ Lo15|4222|17515
C22277|/ Lo17|4222|17517
C22279|/ Lo19|4222|17519
C22281|/ Lo21|4222|17521
C22283|/ Lo23|4222|17523
C22285|/ Lo25|4222|17525
C22287|/ Lo27|4222|17527
C22289|/ Lo29|4222|17529
C22291|/ Lo31|4222|17531
C22293|/ Lo33|4222|17533
C22300|/ Tunisia Mining Grid|4816|19937|1000
C22307|/ UTM zone 7N|8240|16007
C22308|/ UTM zone 8N|8240|16008
C22309|/ UTM zone 9N|8240|16009
C22310|/ UTM zone 10N|8240|16010
C22311|/ UTM zone 11N|8240|16011
C22312|/ UTM zone 12N|8240|16012
C22313|/ UTM zone 13N|8240|16013
C22314|/ UTM zone 14N|8240|16014
C22315|/ UTM zone 15N|8240|16015
C22316|/ UTM zone 16N|8240|16016
C22317|/ UTM zone 17N|8240|16017
C22318|/ UTM zone 18N|8240|16018
C22319|/ UTM zone 19N|8240|16019
C22320|/ UTM zone 20N|8240|16020
C22321|/ UTM zone 21N|8240|16021
C22322|/ UTM zone 22N|8240|16022
C22332|/ UTM zone 32N|4223|16032
C22337|/ MTM NS 1997 zone 5|8240|9982
C22338|/ MTM NS 1997 zone 4|8240|9981
C22348|/ MTM zone 8|8240|17708
C22349|/ MTM zone 9|8240|17709
C22350|/ MTM zone 10|8240|17710
C22351|/ MTM zone 11|8240|17711
C22352|/ MTM zone 12|8240|17712
C22353|/ MTM zone 13|8240|17713
C22354|/ MTM zone 14|8240|17714
C22355|/ MTM zone 15|8240|17715
C22356|/ MTM zone 16|8240|17716
C22357|/ MTM zone 17|8240|17717
C22391|/ Nord Tunisie|4223|18181
C22392|/ Sud Tunisie|4223|18182
C22407|/ UTM zone 7N|8246|16007
C22408|/ UTM zone 8N|8246|16008
C22409|/ UTM zone 9N|8246|16009
C22410|/ UTM zone 10N|8246|16010
C22411|/ UTM zone 11N|8246|16011
C22412|/ UTM zone 12N|8246|16012
C22413|/ UTM zone 13N|8246|16013
C22414|/ UTM zone 14N|8246|16014
C22415|/ UTM zone 15N|8246|16015
C22416|/ UTM zone 16N|8246|16016
C22417|/ UTM zone 17N|8246|16017
C22418|/ UTM zone 18N|8246|16018
C22419|/ UTM zone 19N|8246|16019
C22420|/ UTM zone 20N|8246|16020
C22421|/ UTM zone 21N|8246|16021
C22422|/ UTM zone 22N|8246|16022
C22462|/ Alberta 3TM ref merid 111 W|8246|17722
C22463|/ Alberta 3TM ref merid 114 W|8246|17723
C22464|/ Alberta 3TM ref merid 117 W|8246|17724
C22465|/ Alberta 3TM ref merid 120 W|8246|17726
C22521|/ UTM zone 21S|4225|16121
C22522|/ UTM zone 22S|4225|16122
C22523|/ UTM zone 23S|4225|16123
C22524|/ UTM zone 24S|4225|16124
C22525|/ UTM zone 25S|4225|16125
C22607|/ UTM zone 7N|8252|16007
C22608|/ UTM zone 8N|8252|16008
C22609|/ UTM zone 9N|8252|16009
C22610|/ UTM zone 10N|8252|16010
C22611|/ UTM zone 11N|8252|16011
C22612|/ UTM zone 12N|8252|16012
C22613|/ UTM zone 13N|8252|16013
C22614|/ UTM zone 14N|8252|16014
C22615|/ UTM zone 15N|8252|16015
C22616|/ UTM zone 16N|8252|16016
C22617|/ UTM zone 17N|8252|16017
C22618|/ UTM zone 18N|8252|16018
C22619|/ UTM zone 19N|8252|16019
C22620|/ UTM zone 20N|8252|16020
C22621|/ UTM zone 21N|8252|16021
C22622|/ UTM zone 22N|8252|16022
C22639|/ PEI Stereographic|8252|19960
C22641|/ MTM zone 1|8252|17701
C22642|/ MTM zone 2|8252|17702
C22643|/ MTM zone 3|8252|17703
C22644|/ MTM zone 4|8252|17704
C22645|/ MTM zone 5|8252|17705
C22646|/ MTM zone 6|8252|17706
C22648|/ MTM zone 8|8252|17708
C22649|/ MTM zone 9|8252|17709
C22650|/ MTM zone 10|8252|17710
C22651|/ MTM zone 11|8252|17711
C22652|/ MTM zone 12|8252|17712
C22653|/ MTM zone 13|8252|17713
C22654|/ MTM zone 14|8252|17714
C22655|/ MTM zone 15|8252|17715
C22656|/ MTM zone 16|8252|17716
C22657|/ MTM zone 17|8252|17717
C22700|/ Levant Zone|4227|19940
C22707|/ UTM zone 7N|8255|16007
C22708|/ UTM zone 8N|8255|16008
C22709|/ UTM zone 9N|8255|16009
C22710|/ UTM zone 10N|8255|16010
C22711|/ UTM zone 11N|8255|16011
C22712|/ UTM zone 12N|8255|16012
C22713|/ UTM zone 13N|8255|16013
C22714|/ UTM zone 14N|8255|16014
C22715|/ UTM zone 15N|8255|16015
C22716|/ UTM zone 16N|8255|16016
C22717|/ UTM zone 17N|8255|16017
C22718|/ UTM zone 18N|8255|16018
C22719|/ UTM zone 19N|8255|16019
C22720|/ UTM zone 20N|8255|16020
C22721|/ UTM zone 21N|8255|16021
C22722|/ UTM zone 22N|8255|16022
C22739|/ PEI Stereographic|8255|19960
C22762|/ Alberta 3TM ref merid 111 W|8255|17722
C22763|/ Alberta 3TM ref merid 114 W|8255|17723
C22764|/ Alberta 3TM ref merid 117 W|8255|17724
C22765|/ Alberta 3TM ref merid 120 W|8255|17726
C22770|/ Syria Lambert|4227|19948
C22780|/ Levant Stereographic|4227|19949
C22832|/ UTM zone 32N|4228|16032
C22991|/ Blue Belt|4229|18071
C22992|/ Red Belt|4229|18072
C22993|/ Purple Belt|4229|18073
C22994|/ Extended Purple Belt|4229|18074
C23028|/ UTM zone 28N|4230|16028
C23029|/ UTM zone 29N|4230|16029
C23030|/ UTM zone 30N|4230|16030
C23031|/ UTM zone 31N|4230|16031
C23032|/ UTM zone 32N|4230|16032
C23033|/ UTM zone 33N|4230|16033
C23034|/ UTM zone 34N|4230|16034
C23035|/ UTM zone 35N|4230|16035
C23036|/ UTM zone 36N|4230|16036
C23037|/ UTM zone 37N|4230|16037
C23038|/ UTM zone 38N|4230|16038
C23090|/ TM 0 N|4230|16400
C23095|/ TM 5 NE|4230|16405
C23239|/ UTM zone 39N|4232|16039
C23240|/ UTM zone 40N|4232|16040
C23433|/ UTM zone 33N|4234|16033
C23700|/ EOV|4237|19931
C23830|/ Indonesia TM-3 zone 46.2|4755|17432
C23831|/ Indonesia TM-3 zone 47.1|4755|17433
C23832|/ Indonesia TM-3 zone 47.2|4755|17434
C23833|/ Indonesia TM-3 zone 48.1|4755|17435
C23834|/ Indonesia TM-3 zone 48.2|4755|17436
C23835|/ Indonesia TM-3 zone 49.1|4755|17437
C23836|/ Indonesia TM-3 zone 49.2|4755|17438
C23837|/ Indonesia TM-3 zone 50.1|4755|17439
C23838|/ Indonesia TM-3 zone 50.2|4755|17440
C23839|/ Indonesia TM-3 zone 51.1|4755|17441
C23840|/ Indonesia TM-3 zone 51.2|4755|17442
C23841|/ Indonesia TM-3 zone 52.1|4755|17443
C23842|/ Indonesia TM-3 zone 52.2|4755|17444
C23843|/ Indonesia TM-3 zone 53.1|4755|17445
C23844|/ Indonesia TM-3 zone 53.2|4755|17446
C23845|/ Indonesia TM-3 zone 54.1|4755|17447
C23846|/ UTM zone 46N|4238|16046
C23847|/ UTM zone 47N|4238|16047
C23848|/ UTM zone 48N|4238|16048
C23849|/ UTM zone 49N|4238|16049
C23850|/ UTM zone 50N|4238|16050
C23851|/ UTM zone 51N|4238|16051
C23852|/ UTM zone 52N|4238|16052
C23853|/ UTM zone 53N|4238|16053
C23866|/ UTM zone 46N|4755|16046
C23867|/ UTM zone 47N|4755|16047
C23868|/ UTM zone 48N|4755|16048
C23869|/ UTM zone 49N|4755|16049
C23870|/ UTM zone 50N|4755|16050
C23871|/ UTM zone 51N|4755|16051
C23872|/ UTM zone 52N|4755|16052
C23877|/ UTM zone 47S|4755|16147
C23878|/ UTM zone 48S|4755|16148
C23879|/ UTM zone 49S|4755|16149
C23880|/ UTM zone 50S|4755|16150
C23881|/ UTM zone 51S|4755|16151
C23882|/ UTM zone 52S|4755|16152
C23883|/ UTM zone 53S|4755|16153
C23884|/ UTM zone 54S|4755|16154
C23886|/ UTM zone 46S|4238|16146
C23887|/ UTM zone 47S|4238|16147
C23888|/ UTM zone 48S|4238|16148
C23889|/ UTM zone 49S|4238|16149
C23890|/ UTM zone 50S|4238|16150
C23891|/ UTM zone 51S|4238|16151
C23892|/ UTM zone 52S|4238|16152
C23893|/ UTM zone 53S|4238|16153
C23894|/ UTM zone 54S|4238|16154
C23946|/ UTM zone 46N|4239|16046
C23947|/ UTM zone 47N|4239|16047
C23948|/ UTM zone 48N|4239|16048
C24047|/ UTM zone 47N|4240|16047
C24048|/ UTM zone 48N|4240|16048
C24100|/ Jamaica (Old Grid)|4241|19909|0.3047972654
C24200|/ Jamaica National Grid|4242|19910
C24305|/ UTM zone 45N|4144|16045
C24306|/ UTM zone 46N|4144|16046
C24311|/ UTM zone 41N|4145|16041
C24312|/ UTM zone 42N|4145|16042
C24313|/ UTM zone 43N|4145|16043
C24342|/ UTM zone 42N|4146|16042
C24343|/ UTM zone 43N|4146|16043
C24344|/ UTM zone 44N|4146|16044
C24345|/ UTM zone 45N|4146|16045
C24346|/ UTM zone 46N|4146|16046
C24347|/ UTM zone 47N|4146|16047
C24370|/ India zone 0|4243|18110|0.914398530744441
C24371|/ India zone I|4243|18111|0.914398530744441
C24372|/ India zone IIa|4243|18112|0.914398530744441
C24373|/ India zone IIIa|4243|18114|0.914398530744441
C24374|/ India zone IVa|4243|18116|0.914398530744441
C24375|/ India zone IIb|4144|18238
C24376|/ India zone I|4145|18236
C24377|/ India zone IIa|4145|18237
C24378|/ India zone I|4146|18231
C24379|/ India zone IIa|4146|18232
C24380|/ India zone IIb|4146|18235
C24381|/ India zone IIIa|4146|18233
C24382|/ India zone IIb|4243|18113|0.914398530744441
C24383|/ India zone IVa|4146|18234
C24500|/ Singapore Grid|4245|19920
C24547|/ UTM zone 47N|4245|16047
C24548|/ UTM zone 48N|4245|16048
C24571|Kertau / R.S.O. Malaya (ch)|4245|19935|20.1167824943759
C24600|KOC Lambert|4246|19906
C24718|/ UTM zone 18N|4247|16018
C24719|/ UTM zone 19N|4247|16019
C24720|/ UTM zone 20N|4247|16020
C24721|La_Canoa_UTM_Zone_21N|4247|16021
C24817|/ UTM zone 17N|4248|16017
C24818|/ UTM zone 18N|4248|16018
C24819|/ UTM zone 19N|4248|16019
C24820|/ UTM zone 20N|4248|16020
C24821|/ UTM zone 21N|4248|16021
C24877|/ UTM zone 17S|4248|16117
C24878|/ UTM zone 18S|4248|16118
C24879|/ UTM zone 19S|4248|16119
C24880|/ UTM zone 20S|4248|16120
C24881|/ UTM zone 21S|4248|16121
C24882|/ UTM zone 22S|4248|16122
C24891|/ Peru west zone|4248|18161
C24892|/ Peru central zone|4248|18162
C24893|/ Peru east zone|4248|18163
C25000|/ Ghana Metre Grid|4250|19904
C25231|/ UTM zone 31N|4252|16031
C25391|/ Philippines zone I|4253|18171
C25392|/ Philippines zone II|4253|18172
C25393|/ Philippines zone III|4253|18173
C25394|/ Philippines zone IV|4253|18174
C25395|/ Philippines zone V|4253|18175
C25700|/ NEIEZ|4804|19905
C25828|/ UTM zone 28N|4258|16028
C25829|/ UTM zone 29N|4258|16029
C25830|/ UTM zone 30N|4258|16030
C25831|/ UTM zone 31N|4258|16031
C25832|/ UTM zone 32N|4258|16032
C25833|/ UTM zone 33N|4258|16033
C25834|/ UTM zone 34N|4258|16034
C25835|/ UTM zone 35N|4258|16035
C25836|/ UTM zone 36N|4258|16036
C25837|/ UTM zone 37N|4258|16037
C25838|/ UTM zone 38N|4258|16038
C25884|/ TM Baltic93|4258|19939
C25932|/ UTM zone 32S|4259|16132
C26191|/ Nord Maroc|4261|18131
C26192|/ Sud Maroc|4261|18132
C26193|/ Sahara|4261|18133
C26194|/ Sahara Nord|4261|18134
C26195|/ Sahara Sud|4261|18135
C26237|/ UTM zone 37N|4262|16037
C26331|/ UTM zone 31N|4263|16031
C26332|/ UTM zone 32N|4263|16032
C26391|/ Nigeria West Belt|4263|18151
C26392|/ Nigeria Mid Belt|4263|18152
C26393|/ Nigeria East Belt|4263|18153
C26432|/ UTM zone 32S|4264|16132
C26591|/ Italy zone 1|4806|18121
C26592|/ Italy zone 2|4806|18122
C26632|/ UTM zone 32N|4266|16032
C26692|/ UTM zone 32S|4266|16132
C26701|/ UTM zone 1N|4267|16001
C26702|/ UTM zone 2N|4267|16002
C26703|/ UTM zone 3N|4267|16003
C26704|/ UTM zone 4N|4267|16004
C26705|/ UTM zone 5N|4267|16005
C26706|/ UTM zone 6N|4267|16006
C26707|/ UTM zone 7N|4267|16007
C26708|/ UTM zone 8N|4267|16008
C26709|/ UTM zone 9N|4267|16009
C26710|/ UTM zone 10N|4267|16010
C26711|/ UTM zone 11N|4267|16011
C26712|/ UTM zone 12N|4267|16012
C26713|/ UTM zone 13N|4267|16013
C26714|/ UTM zone 14N|4267|16014
C26715|/ UTM zone 15N|4267|16015
C26716|/ UTM zone 16N|4267|16016
C26717|/ UTM zone 17N|4267|16017
C26718|/ UTM zone 18N|4267|16018
C26719|/ UTM zone 19N|4267|16019
C26720|/ UTM zone 20N|4267|16020
C26721|/ UTM zone 21N|4267|16021
C26722|/ UTM zone 22N|4267|16022
C26729|/ Alabama East|4267|10101|0.304800609601219
C26730|/ Alabama West|4267|10102|0.304800609601219
C26731|/ Alaska zone 1|4267|15001|0.304800609601219
C26732|/ Alaska zone 2|4267|15002|0.304800609601219
C26733|/ Alaska zone 3|4267|15003|0.304800609601219
C26734|/ Alaska zone 4|4267|15004|0.304800609601219
C26735|/ Alaska zone 5|4267|15005|0.304800609601219
C26736|/ Alaska zone 6|4267|15006|0.304800609601219
C26737|/ Alaska zone 7|4267|15007|0.304800609601219
C26738|/ Alaska zone 8|4267|15008|0.304800609601219
C26739|/ Alaska zone 9|4267|15009|0.304800609601219
C26740|/ Alaska zone 10|4267|15010|0.304800609601219
C26741|/ California zone I|4267|10401|0.304800609601219
C26742|/ California zone II|4267|10402|0.304800609601219
C26743|/ California zone III|4267|10403|0.304800609601219
C26744|/ California zone IV|4267|10404|0.304800609601219
C26745|/ California zone V|4267|10405|0.304800609601219
C26746|/ California zone VI|4267|10406|0.304800609601219
C26747|/ California zone VII|4267|10407|0.304800609601219
C26748|/ Arizona East|4267|10201|0.304800609601219
C26749|/ Arizona Central|4267|10202|0.304800609601219
C26750|/ Arizona West|4267|10203|0.304800609601219
C26751|/ Arkansas North|4267|10301|0.304800609601219
C26752|/ Arkansas South|4267|10302|0.304800609601219
C26753|/ Colorado North|4267|10501|0.304800609601219
C26754|/ Colorado Central|4267|10502|0.304800609601219
C26755|/ Colorado South|4267|10503|0.304800609601219
C26756|/ Connecticut|4267|10600|0.304800609601219
C26757|/ Delaware|4267|10700|0.304800609601219
C26758|/ Florida East|4267|10901|0.304800609601219
C26759|/ Florida West|4267|10902|0.304800609601219
C26760|/ Florida North|4267|10903|0.304800609601219
C26761|NAD_1927_StatePlane_Hawaii_1_FIPS_5101|4267|-13|0.304800609601219
C26762|NAD_1927_StatePlane_Hawaii_2_FIPS_5102|4267|-14|0.304800609601219
C26763|NAD_1927_StatePlane_Hawaii_3_FIPS_5103|4267|-15|0.304800609601219
C26764|NAD_1927_StatePlane_Hawaii_4_FIPS_5104|4267|-16|0.304800609601219
C26765|NAD_1927_StatePlane_Hawaii_5_FIPS_5105|4267|-17|0.304800609601219
C26766|/ Georgia East|4267|11001|0.304800609601219
C26767|/ Georgia West|4267|11002|0.304800609601219
C26768|/ Idaho East|4267|11101|0.304800609601219
C26769|/ Idaho Central|4267|11102|0.304800609601219
C26770|/ Idaho West|4267|11103|0.304800609601219
C26771|/ Illinois East|4267|11201|0.304800609601219
C26772|/ Illinois West|4267|11202|0.304800609601219
C26773|/ Indiana East|4267|11301|0.304800609601219
C26774|/ Indiana West|4267|11302|0.304800609601219
C26775|/ Iowa North|4267|11401|0.304800609601219
C26776|/ Iowa South|4267|11402|0.304800609601219
C26777|/ Kansas North|4267|11501|0.304800609601219
C26778|/ Kansas South|4267|11502|0.304800609601219
C26779|/ Kentucky North|4267|11601|0.304800609601219
C26780|/ Kentucky South|4267|11602|0.304800609601219
C26781|/ Louisiana North|4267|11701|0.304800609601219
C26782|/ Louisiana South|4267|11702|0.304800609601219
C26783|/ Maine East|4267|11801|0.304800609601219
C26784|/ Maine West|4267|11802|0.304800609601219
C26785|/ Maryland|4267|11900|0.304800609601219
C26786|/ Massachusetts Mainland|4267|12001|0.304800609601219
C26787|/ Massachusetts Island|4267|12002|0.304800609601219
C26788|NAD_1927_StatePlane_Michigan_North_FIPS_2111|4267|-18|0.304800609601219
C26789|NAD_1927_StatePlane_Michigan_Central_FIPS_2112|4267|-19|0.304800609601219
C26790|NAD_1927_StatePlane_Michigan_South_FIPS_2113|4267|-20|0.304800609601219
C26791|/ Minnesota North|4267|12201|0.304800609601219
C26792|/ Minnesota Central|4267|12202|0.304800609601219
C26793|/ Minnesota South|4267|12203|0.304800609601219
C26794|/ Mississippi East|4267|12301|0.304800609601219
C26795|/ Mississippi West|4267|12302|0.304800609601219
C26796|/ Missouri East|4267|12401|0.304800609601219
C26797|/ Missouri Central|4267|12402|0.304800609601219
C26798|/ Missouri West|4267|12403|0.304800609601219
C26799|/ California zone VII|4267|10408|0.304800609601219
C26801|NAD Michigan / Michigan East|4268|12101|0.304800609601219
C26802|NAD Michigan / Michigan Old Central|4268|12102|0.304800609601219
C26803|NAD Michigan / Michigan West|4268|12103|0.304800609601219
C26811|NAD Michigan / Michigan North|4268|12111|0.304800609601219
C26812|NAD Michigan / Michigan Central|4268|12112|0.304800609601219
C26813|NAD Michigan / Michigan South|4268|12113|0.304800609601219
C26814|/ Maine East (ftUS)|4269|11833
C26815|/ Maine West (ftUS)|4269|11834
C26819|/ Minnesota North (ftUS)|4269|12234
C26820|/ Minnesota Central (ftUS)|4269|12235
C26821|/ Minnesota South (ftUS)|4269|12236
C26822|/ Nebraska (ftUS)|4269|15396
C26823|/ West Virginia North (ftUS)|4269|14733
C26824|/ West Virginia South (ftUS)|4269|14734
C26825|/ Maine East (ftUS)|4152|11833
C26826|/ Maine West (ftUS)|4152|11834
C26830|/ Minnesota North (ftUS)|4152|12234
C26831|/ Minnesota Central (ftUS)|4152|12235
C26832|/ Minnesota South (ftUS)|4152|12236
C26833|/ Nebraska (ftUS)|4152|15396
C26834|/ West Virginia North (ftUS)|4152|14733
C26835|/ West Virginia South (ftUS)|4152|14734
C26836|/ Maine East (ftUS)|4759|11833
C26837|/ Maine West (ftUS)|4759|11834
C26841|/ Minnesota North (ftUS)|4759|12234
C26842|/ Minnesota Central (ftUS)|4759|12235
C26843|/ Minnesota South (ftUS)|4759|12236
C26844|/ Nebraska (ftUS)|4759|15396
C26845|/ West Virginia North (ftUS)|4759|14733
C26846|/ West Virginia South (ftUS)|4759|14734
C26847|/ Maine East (ftUS)|4269|11833|0.304800609601219
C26848|/ Maine West (ftUS)|4269|11834|0.304800609601219
C26849|/ Minnesota North (ftUS)|4269|12234|0.304800609601219
C26850|/ Minnesota Central (ftUS)|4269|12235|0.304800609601219
C26851|/ Minnesota South (ftUS)|4269|12236|0.304800609601219
C26852|/ Nebraska (ftUS)|4269|15396|0.304800609601219
C26853|/ West Virginia North (ftUS)|4269|14735|0.304800609601219
C26854|/ West Virginia South (ftUS)|4269|14736|0.304800609601219
C26855|/ Maine East (ftUS)|4152|11833|0.304800609601219
C26856|/ Maine West (ftUS)|4152|11834|0.304800609601219
C26857|/ Minnesota North (ftUS)|4152|12234|0.304800609601219
C26858|/ Minnesota Central (ftUS)|4152|12235|0.304800609601219
C26859|/ Minnesota South (ftUS)|4152|12236|0.304800609601219
C26860|/ Nebraska (ftUS)|4152|15396|0.304800609601219
C26861|/ West Virginia North (ftUS)|4152|14735|0.304800609601219
C26862|/ West Virginia South (ftUS)|4152|14736|0.304800609601219
C26863|/ Maine East (ftUS)|4759|11833|0.304800609601219
C26864|/ Maine West (ftUS)|4759|11834|0.304800609601219
C26865|/ Minnesota North (ftUS)|4759|12234|0.304800609601219
C26866|/ Minnesota Central (ftUS)|4759|12235|0.304800609601219
C26867|/ Minnesota South (ftUS)|4759|12236|0.304800609601219
C26868|/ Nebraska (ftUS)|4759|15396|0.304800609601219
C26869|/ West Virginia North (ftUS)|4759|14735|0.304800609601219
C26870|/ West Virginia South (ftUS)|4759|14736|0.304800609601219
C26891|/ MTM zone 11|4617|17711
C26892|/ MTM zone 12|4617|17712
C26893|/ MTM zone 13|4617|17713
C26894|/ MTM zone 14|4617|17714
C26895|/ MTM zone 15|4617|17715
C26896|/ MTM zone 16|4617|17716
C26897|/ MTM zone 17|4617|17717
C26898|/ MTM zone 1|4617|17701
C26899|/ MTM zone 2|4617|17702
C26901|/ UTM zone 1N|4269|16001
C26902|/ UTM zone 2N|4269|16002
C26903|/ UTM zone 3N|4269|16003
C26904|/ UTM zone 4N|4269|16004
C26905|/ UTM zone 5N|4269|16005
C26906|/ UTM zone 6N|4269|16006
C26907|/ UTM zone 7N|4269|16007
C26908|/ UTM zone 8N|4269|16008
C26909|/ UTM zone 9N|4269|16009
C26910|/ UTM zone 10N|4269|16010
C26911|/ UTM zone 11N|4269|16011
C26912|/ UTM zone 12N|4269|16012
C26913|/ UTM zone 13N|4269|16013
C26914|/ UTM zone 14N|4269|16014
C26915|/ UTM zone 15N|4269|16015
C26916|/ UTM zone 16N|4269|16016
C26917|/ UTM zone 17N|4269|16017
C26918|/ UTM zone 18N|4269|16018
C26919|/ UTM zone 19N|4269|16019
C26920|/ UTM zone 20N|4269|16020
C26921|/ UTM zone 21N|4269|16021
C26922|/ UTM zone 22N|4269|16022
C26923|/ UTM zone 23N|4269|16023
C26929|/ Alabama East|4269|10131
C26930|/ Alabama West|4269|10132
C26931|/ Alaska zone 1|4269|15031
C26932|/ Alaska zone 2|4269|15032
C26933|/ Alaska zone 3|4269|15033
C26934|/ Alaska zone 4|4269|15034
C26935|/ Alaska zone 5|4269|15035
C26936|/ Alaska zone 6|4269|15036
C26937|/ Alaska zone 7|4269|15037
C26938|/ Alaska zone 8|4269|15038
C26939|/ Alaska zone 9|4269|15039
C26940|/ Alaska zone 10|4269|15040
C26941|/ California zone 1|4269|10431
C26942|/ California zone 2|4269|10432
C26943|/ California zone 3|4269|10433
C26944|/ California zone 4|4269|10434
C26945|/ California zone 5|4269|10435
C26946|/ California zone 6|4269|10436
C26948|/ Arizona East|4269|10231
C26949|/ Arizona Central|4269|10232
C26950|/ Arizona West|4269|10233
C26951|/ Arkansas North|4269|10331
C26952|/ Arkansas South|4269|10332
C26953|/ Colorado North|4269|10531
C26954|/ Colorado Central|4269|10532
C26955|/ Colorado South|4269|10533
C26956|/ Connecticut|4269|10630
C26957|/ Delaware|4269|10730
C26958|/ Florida East|4269|10931
C26959|/ Florida West|4269|10932
C26960|/ Florida North|4269|10933
C26961|/ Hawaii zone 1|4269|15131
C26962|/ Hawaii zone 2|4269|15132
C26963|/ Hawaii zone 3|4269|15133
C26964|/ Hawaii zone 4|4269|15134
C26965|/ Hawaii zone 5|4269|15135
C26966|/ Georgia East|4269|11031
C26967|/ Georgia West|4269|11032
C26968|/ Idaho East|4269|11131
C26969|/ Idaho Central|4269|11132
C26970|/ Idaho West|4269|11133
C26971|/ Illinois East|4269|11231
C26972|/ Illinois West|4269|11232
C26973|/ Indiana East|4269|11331
C26974|/ Indiana West|4269|11332
C26975|/ Iowa North|4269|11431
C26976|/ Iowa South|4269|11432
C26977|/ Kansas North|4269|11531
C26978|/ Kansas South|4269|11532
C26979|/ Kentucky North|4269|11631
C26980|/ Kentucky South|4269|11632
C26981|/ Louisiana North|4269|11731
C26982|/ Louisiana South|4269|11732
C26983|/ Maine East|4269|11831
C26984|/ Maine West|4269|11832
C26985|/ Maryland|4269|11930
C26986|/ Massachusetts Mainland|4269|12031
C26987|/ Massachusetts Island|4269|12032
C26988|/ Michigan North|4269|12141
C26989|/ Michigan Central|4269|12142
C26990|/ Michigan South|4269|12143
C26991|/ Minnesota North|4269|12231
C26992|/ Minnesota Central|4269|12232
C26993|/ Minnesota South|4269|12233
C26994|/ Mississippi East|4269|12331
C26995|/ Mississippi West|4269|12332
C26996|/ Missouri East|4269|12431
C26997|/ Missouri Central|4269|12432
C26998|/ Missouri West|4269|12433
C27037|/ UTM zone 37N|4270|16037
C27038|/ UTM zone 38N|4270|16038
C27039|/ UTM zone 39N|4270|16039
C27040|/ UTM zone 40N|4270|16040
C27120|/ UTM zone 20N|4271|16020
C27200|/ New Zealand Map Grid|4272|19917
C27205|/ Mount Eden Circuit|4272|17901
C27206|/ Bay of Plenty Circuit|4272|17902
C27207|/ Poverty Bay Circuit|4272|17903
C27208|/ Hawkes Bay Circuit|4272|17904
C27209|/ Taranaki Circuit|4272|17905
C27210|/ Tuhirangi Circuit|4272|17906
C27211|/ Wanganui Circuit|4272|17907
C27212|/ Wairarapa Circuit|4272|17908
C27213|/ Wellington Circuit|4272|17909
C27214|/ Collingwood Circuit|4272|17910
C27215|/ Nelson Circuit|4272|17911
C27216|/ Karamea Circuit|4272|17912
C27217|/ Buller Circuit|4272|17913
C27218|/ Grey Circuit|4272|17914
C27219|/ Amuri Circuit|4272|17915
C27220|/ Marlborough Circuit|4272|17916
C27221|/ Hokitika Circuit|4272|17917
C27222|/ Okarito Circuit|4272|17918
C27223|/ Jacksons Bay Circuit|4272|17919
C27224|/ Mount Pleasant Circuit|4272|17920
C27225|/ Gawler Circuit|4272|17921
C27226|/ Timaru Circuit|4272|17922
C27227|/ Lindis Peak Circuit|4272|17923
C27228|/ Mount Nicholas Circuit|4272|17924
C27229|/ Mount York Circuit|4272|17925
C27230|/ Observation Point Circuit|4272|17926
C27231|/ North Taieri Circuit|4272|17927
C27232|/ Bluff Circuit|4272|17928
C27258|/ UTM zone 58S|4272|16158
C27259|/ UTM zone 59S|4272|16159
C27260|/ UTM zone 60S|4272|16160
C27291|/ North Island Grid|4272|18141|0.914398414616029
C27292|/ South Island Grid|4272|18142|0.914398414616029
C27391|/ NGO zone I|4817|18221
C27392|/ NGO zone II|4817|18222
C27393|/ NGO zone III|4817|18223
C27394|/ NGO zone IV|4817|18224
C27395|/ NGO zone V|4817|18225
C27396|/ NGO zone VI|4817|18226
C27397|/ NGO zone VII|4817|18227
C27398|/ NGO zone VIII|4817|18228
C27429|/ UTM zone 29N|4274|16029
C27492|/ Modified Portuguese Grid|4274|19974
C27493|/ Modified Portuguese Grid|4274|19974
C27500|/ Nord de Guerre|4901|19903
C27561|/ Lambert Nord France|4807|18091
C27562|/ Lambert Centre France|4807|18092
C27563|/ Lambert Sud France|4807|18093
C27564|/ Lambert Corse|4807|18094
C27571|/ Lambert zone I|4807|18081
C27572|/ Lambert zone II|4807|18082
C27573|/ Lambert zone III|4807|18083
C27574|/ Lambert zone IV|4807|18084
C27581|/ France I|4807|18081
C27582|/ France II|4807|18082
C27583|/ France III|4807|18083
C27584|/ France IV|4807|18084
C27591|/ Nord France|4807|18091
C27592|/ Centre France|4807|18092
C27593|/ Sud France|4807|18093
C27594|/ Corse|4807|18094
C27700|/ British National Grid|4277|19916
C28191|/ Palestine Grid|4281|18201
C28192|/ Palestine Belt|4281|18202
C28193|/ Israeli CS Grid|4281|18203
C28232|/ UTM zone 32S|4282|16132
C28348|/ MGA zone 48|4283|17348
C28349|/ MGA zone 49|4283|17349
C28350|/ MGA zone 50|4283|17350
C28351|/ MGA zone 51|4283|17351
C28352|/ MGA zone 52|4283|17352
C28353|/ MGA zone 53|4283|17353
C28354|/ MGA zone 54|4283|17354
C28355|/ MGA zone 55|4283|17355
C28356|/ MGA zone 56|4283|17356
C28357|/ MGA zone 57|4283|17357
C28358|/ MGA zone 58|4283|17358
C28402|/ Gauss-Kruger zone 2|4284|16202
C28403|/ Gauss-Kruger zone 3|4284|16203
C28404|/ Gauss-Kruger zone 4|4284|16204
C28405|/ Gauss-Kruger zone 5|4284|16205
C28406|/ Gauss-Kruger zone 6|4284|16206
C28407|/ Gauss-Kruger zone 7|4284|16207
C28408|/ Gauss-Kruger zone 8|4284|16208
C28409|/ Gauss-Kruger zone 9|4284|16209
C28410|/ Gauss-Kruger zone 10|4284|16210
C28411|/ Gauss-Kruger zone 11|4284|16211
C28412|/ Gauss-Kruger zone 12|4284|16212
C28413|/ Gauss-Kruger zone 13|4284|16213
C28414|/ Gauss-Kruger zone 14|4284|16214
C28415|/ Gauss-Kruger zone 15|4284|16215
C28416|/ Gauss-Kruger zone 16|4284|16216
C28417|/ Gauss-Kruger zone 17|4284|16217
C28418|/ Gauss-Kruger zone 18|4284|16218
C28419|/ Gauss-Kruger zone 19|4284|16219
C28420|/ Gauss-Kruger zone 20|4284|16220
C28421|/ Gauss-Kruger zone 21|4284|16221
C28422|/ Gauss-Kruger zone 22|4284|16222
C28423|/ Gauss-Kruger zone 23|4284|16223
C28424|/ Gauss-Kruger zone 24|4284|16224
C28425|/ Gauss-Kruger zone 25|4284|16225
C28426|/ Gauss-Kruger zone 26|4284|16226
C28427|/ Gauss-Kruger zone 27|4284|16227
C28428|/ Gauss-Kruger zone 28|4284|16228
C28429|/ Gauss-Kruger zone 29|4284|16229
C28430|/ Gauss-Kruger zone 30|4284|16230
C28431|/ Gauss-Kruger zone 31|4284|16231
C28432|/ Gauss-Kruger zone 32|4284|16232
C28462|/ Gauss-Kruger 2N|4284|16302
C28463|/ Gauss-Kruger 3N|4284|16303
C28464|/ Gauss-Kruger 4N|4284|16304
C28465|/ Gauss-Kruger 5N|4284|16305
C28466|/ Gauss-Kruger 6N|4284|16306
C28467|/ Gauss-Kruger 7N|4284|16307
C28468|/ Gauss-Kruger 8N|4284|16308
C28469|/ Gauss-Kruger 9N|4284|16309
C28470|/ Gauss-Kruger 10N|4284|16310
C28471|/ Gauss-Kruger 11N|4284|16311
C28472|/ Gauss-Kruger 12N|4284|16312
C28473|/ Gauss-Kruger 13N|4284|16313
C28474|/ Gauss-Kruger 14N|4284|16314
C28475|/ Gauss-Kruger 15N|4284|16315
C28476|/ Gauss-Kruger 16N|4284|16316
C28477|/ Gauss-Kruger 17N|4284|16317
C28478|/ Gauss-Kruger 18N|4284|16318
C28479|/ Gauss-Kruger 19N|4284|16319
C28480|/ Gauss-Kruger 20N|4284|16320
C28481|/ Gauss-Kruger 21N|4284|16321
C28482|/ Gauss-Kruger 22N|4284|16322
C28483|/ Gauss-Kruger 23N|4284|16323
C28484|/ Gauss-Kruger 24N|4284|16324
C28485|/ Gauss-Kruger 25N|4284|16325
C28486|/ Gauss-Kruger 26N|4284|16326
C28487|/ Gauss-Kruger 27N|4284|16327
C28488|/ Gauss-Kruger 28N|4284|16328
C28489|/ Gauss-Kruger 29N|4284|16329
C28490|/ Gauss-Kruger 30N|4284|16330
C28491|/ Gauss-Kruger 31N|4284|16331
C28492|/ Gauss-Kruger 32N|4284|16332
C28600|/ Qatar National Grid|4285|19919
C28991|/ RD Old|4289|19913
C28992|/ RD New|4289|19914
C29100|/ Brazil Polyconic|4291|19941
C29101|/ Brazil Polyconic|4618|19941
C29118|/ UTM zone 18N|4291|16018
C29119|/ UTM zone 19N|4291|16019
C29120|/ UTM zone 20N|4291|16020
C29121|/ UTM zone 21N|4291|16021
C29122|/ UTM zone 22N|4291|16022
C29168|/ UTM zone 18N|4618|16018
C29169|/ UTM zone 19N|4618|16019
C29170|/ UTM zone 20N|4618|16020
C29171|/ UTM zone 21N|4618|16021
C29172|/ UTM zone 22N|4618|16022
C29177|/ UTM zone 17S|4291|16117
C29178|/ UTM zone 18S|4291|16118
C29179|/ UTM zone 19S|4291|16119
C29180|/ UTM zone 20S|4291|16120
C29181|/ UTM zone 21S|4291|16121
C29182|/ UTM zone 22S|4291|16122
C29183|/ UTM zone 23S|4291|16123
C29184|/ UTM zone 24S|4291|16124
C29185|/ UTM zone 25S|4291|16125
C29187|/ UTM zone 17S|4618|16117
C29188|/ UTM zone 18S|4618|16118
C29189|/ UTM zone 19S|4618|16119
C29190|/ UTM zone 20S|4618|16120
C29191|/ UTM zone 21S|4618|16121
C29192|/ UTM zone 22S|4618|16122
C29193|/ UTM zone 23S|4618|16123
C29194|/ UTM zone 24S|4618|16124
C29195|/ UTM zone 25S|4618|16125
C29220|/ UTM zone 20S|4292|16120
C29221|/ UTM zone 21S|4292|16121
C29333|/ UTM zone 33S|4293|16133
C29371|/ Lo22/11|4293|17611|1.0000135965
C29373|/ Lo22/13|4293|17613|1.0000135965
C29375|/ Lo22/15|4293|17615|1.0000135965
C29377|/ Lo22/17|4293|17617|1.0000135965
C29379|/ Lo22/19|4293|17619|1.0000135965
C29381|/ Lo22/21|4293|17621|1.0000135965
C29383|/ Lo22/23|4293|17623|1.0000135965
C29385|/ Lo22/25|4293|17625|1.0000135965
C29635|/ UTM zone 35N|4296|16035
C29636|/ UTM zone 36N|4296|16036
C29700|/ Laborde Grid|4810|19911
C29701|/ Laborde Grid|4810|19861
C29702|/ Laborde Grid approximation|4810|19911
C29738|/ UTM zone 38S|4297|16138
C29739|/ UTM zone 39S|4297|16139
C29849|/ UTM zone 49N|4298|16049
C29850|/ UTM zone 50N|4298|16050
C29871|/ RSO Borneo (ch)|4298|19956|20.1167651215526
C29872|/ RSO Borneo (ftSe)|4298|19957|0.304799471538676
C29873|/ RSO Borneo (m)|4298|19958
C29874|/ RSO Sarawak LSD (m)|4298|19838
C29900|/ Irish National Grid|4299|19908
C29901|/ Irish National Grid|4188|19973
C29902|/ Irish Grid|4299|19972
C29903|/ Irish Grid|4300|19972
C30161|/ Japan Plane Rectangular CS I|4301|17801
C30162|/ Japan Plane Rectangular CS II|4301|17802
C30163|/ Japan Plane Rectangular CS III|4301|17803
C30164|/ Japan Plane Rectangular CS IV|4301|17804
C30165|/ Japan Plane Rectangular CS V|4301|17805
C30166|/ Japan Plane Rectangular CS VI|4301|17806
C30167|/ Japan Plane Rectangular CS VII|4301|17807
C30168|/ Japan Plane Rectangular CS VIII|4301|17808
C30169|/ Japan Plane Rectangular CS IX|4301|17809
C30170|/ Japan Plane Rectangular CS X|4301|17810
C30171|/ Japan Plane Rectangular CS XI|4301|17811
C30172|/ Japan Plane Rectangular CS XII|4301|17812
C30173|/ Japan Plane Rectangular CS XIII|4301|17813
C30174|/ Japan Plane Rectangular CS XIV|4301|17814
C30175|/ Japan Plane Rectangular CS XV|4301|17815
C30176|/ Japan Plane Rectangular CS XVI|4301|17816
C30177|/ Japan Plane Rectangular CS XVII|4301|17817
C30178|/ Japan Plane Rectangular CS XVIII|4301|17818
C30179|/ Japan Plane Rectangular CS XIX|4301|17819
C30200|/ Trinidad Grid|4302|19925|0.201166195164
C30339|/ UTM zone 39N|4303|16039
C30340|/ UTM zone 40N|4303|16040
C30491|/ Nord Algerie (ancienne)|4304|18011
C30492|/ Sud Algerie (ancienne)|4304|18012
C30493|/ Nord Algerie (ancienne)|4671|18011
C30494|/ Sud Algerie (ancienne)|4671|18012
C30591|Nord_Algerie|4305|-21
C30592|Sud_Algerie|4305|-22
C30729|/ UTM zone 29N|4307|16029
C30730|/ UTM zone 30N|4307|16030
C30731|/ UTM zone 31N|4307|16031
C30732|/ UTM zone 32N|4307|16032
C30791|/ Nord Algerie|4307|18021
C30792|/ Sud Algerie|4307|18022
C30800|RT38 2.5 gon W|4308|19929
C31028|/ UTM zone 28N|4310|16028
C31121|/ UTM zone 21N|4311|16021
C31154|/ TM 54 NW|4311|17054
C31170|/ Suriname Old TM|4311|19954
C31171|/ Suriname TM|4311|19955
C31251|/ Austria GK West Zone|4805|18001
C31252|/ Austria GK Central Zone|4805|18002
C31253|/ Austria GK East Zone|4805|18003
C31254|/ Austria GK West|4312|18004
C31255|/ Austria GK Central|4312|18005
C31256|/ Austria GK East|4312|18006
C31257|/ Austria GK M28|4312|18007
C31258|/ Austria GK M31|4312|18008
C31259|/ Austria GK M34|4312|18009
C31265|/ 3-degree Gauss zone 5|4312|16265
C31266|/ 3-degree Gauss zone 6|4312|16266
C31267|/ 3-degree Gauss zone 7|4312|16267
C31268|/ 3-degree Gauss zone 8|4312|16268
C31275|/ Balkans zone 5|4312|18275
C31276|/ Balkans zone 6|4312|18276
C31277|/ Balkans zone 7|4312|18277
C31278|/ Balkans zone 8|4312|18277
C31279|/ Balkans zone 8|4312|18278
C31281|/ Austria West Zone|4805|18041
C31282|/ Austria Central Zone|4805|18042
C31283|/ Austria East Zone|4805|18043
C31284|/ Austria M28|4312|18044
C31285|/ Austria M31|4312|18045
C31286|/ Austria M34|4312|18046
C31287|/ Austria Lambert|4312|19947
C31288|/ Austria zone M28|4805|18047
C31289|/ Austria zone M31|4805|18048
C31290|/ Austria zone M34|4805|18049
C31291|/ Austria West Zone|4805|18041
C31292|/ Austria Central Zone|4805|18042
C31293|/ Austria East Zone|4805|18043
C31294|/ M28|4312|18044
C31295|/ M31|4312|18045
C31296|/ M34|4312|18046
C31297|/ Austria Lambert|4312|19947
C31300|/ Belge Lambert 72|4313|19902
C31370|/ Belgian Lambert 72|4313|19961
C31461|/ 3-degree Gauss zone 1|4314|16261
C31462|/ 3-degree Gauss zone 2|4314|16262
C31463|/ 3-degree Gauss zone 3|4314|16263
C31464|/ 3-degree Gauss zone 4|4314|16264
C31465|/ 3-degree Gauss zone 5|4314|16265
C31466|/ 3-degree Gauss-Kruger zone 2|4314|16262
C31467|/ 3-degree Gauss-Kruger zone 3|4314|16263
C31468|/ 3-degree Gauss-Kruger zone 4|4314|16264
C31469|/ 3-degree Gauss-Kruger zone 5|4314|16265
C31491|Germany_Zone_1|4314|16201
C31492|Germany_Zone_2|4314|16262
C31493|Germany_Zone_3|4314|16263
C31494|Germany_Zone_4|4314|16264
C31495|Germany_Zone_5|4314|16265
C31528|/ UTM zone 28N|4315|16028
C31529|/ UTM zone 29N|4315|16029
C31600|/ Stereo 33|4316|19927
C31700|Dealul Piscului 1970/ Stereo 70|4317|19926
C31838|/ UTM zone 38N|4318|16038
C31839|/ UTM zone 39N|4318|16039
C31900|/ KTM|4319|19928
C31901|/ KTM|4319|19997
C31917|SIRGAS_UTM_Zone_17N|4170|16017
C31918|SIRGAS_UTM_Zone_18N|4170|16018
C31919|SIRGAS_UTM_Zone_19N|4170|16019
C31920|SIRGAS_UTM_Zone_20N|4170|16020
C31921|SIRGAS_UTM_Zone_21N|4170|16021
C31922|SIRGAS_UTM_Zone_22N|4170|16022
C31965|/ UTM zone 11N|4674|16011
C31966|/ UTM zone 12N|4674|16012
C31967|/ UTM zone 13N|4674|16013
C31968|/ UTM zone 14N|4674|16014
C31969|/ UTM zone 15N|4674|16015
C31970|/ UTM zone 16N|4674|16016
C31971|/ UTM zone 17N|4674|16017
C31972|/ UTM zone 18N|4674|16018
C31973|/ UTM zone 19N|4674|16019
C31974|/ UTM zone 20N|4674|16020
C31975|/ UTM zone 21N|4674|16021
C31976|/ UTM zone 22N|4674|16022
C31977|/ UTM zone 17S|4674|16117
C31978|/ UTM zone 18S|4674|16118
C31979|/ UTM zone 19S|4674|16119
C31980|/ UTM zone 20S|4674|16120
C31981|/ UTM zone 21S|4674|16121
C31982|/ UTM zone 22S|4674|16122
C31983|/ UTM zone 23S|4674|16123
C31984|/ UTM zone 24S|4674|16124
C31985|/ UTM zone 25S|4674|16125
C31986|/ UTM zone 17N|4170|16017
C31987|/ UTM zone 18N|4170|16018
C31988|/ UTM zone 19N|4170|16019
C31989|/ UTM zone 20N|4170|16020
C31990|/ UTM zone 21N|4170|16021
C31991|/ UTM zone 22N|4170|16022
C31992|/ UTM zone 17S|4170|16117
C31993|/ UTM zone 18S|4170|16118
C31994|/ UTM zone 19S|4170|16119
C31995|/ UTM zone 20S|4170|16120
C31996|/ UTM zone 21S|4170|16121
C31997|/ UTM zone 22S|4170|16122
C31998|/ UTM zone 23S|4170|16123
C31999|/ UTM zone 24S|4170|16124
C32000|/ UTM zone 25S|4170|16125
C32001|/ Montana North|4267|12501|0.304800609601219
C32002|/ Montana Central|4267|12502|0.304800609601219
C32003|/ Montana South|4267|12503|0.304800609601219
C32005|/ Nebraska North|4267|12601|0.304800609601219
C32006|/ Nebraska South|4267|12602|0.304800609601219
C32007|/ Nevada East|4267|12701|0.304800609601219
C32008|/ Nevada Central|4267|12702|0.304800609601219
C32009|/ Nevada West|4267|12703|0.304800609601219
C32010|/ New Hampshire|4267|12800|0.304800609601219
C32011|/ New Jersey|4267|12900|0.304800609601219
C32012|/ New Mexico East|4267|13001|0.304800609601219
C32013|/ New Mexico Central|4267|13002|0.304800609601219
C32014|/ New Mexico West|4267|13003|0.304800609601219
C32015|/ New York East|4267|13101|0.304800609601219
C32016|/ New York Central|4267|13102|0.304800609601219
C32017|/ New York West|4267|13103|0.304800609601219
C32018|/ New York Long Island|4267|13104|0.304800609601219
C32019|/ North Carolina|4267|13200|0.304800609601219
C32020|/ North Dakota North|4267|13301|0.304800609601219
C32021|/ North Dakota South|4267|13302|0.304800609601219
C32022|/ Ohio North|4267|13401|0.304800609601219
C32023|/ Ohio South|4267|13402|0.304800609601219
C32024|/ Oklahoma North|4267|13501|0.304800609601219
C32025|/ Oklahoma South|4267|13502|0.304800609601219
C32026|/ Oregon North|4267|13601|0.304800609601219
C32027|/ Oregon South|4267|13602|0.304800609601219
C32028|/ Pennsylvania North|4267|13701|0.304800609601219
C32029|/ Pennsylvania South|4267|13702|0.304800609601219
C32030|/ Rhode Island|4267|13800|0.304800609601219
C32031|/ South Carolina North|4267|13901|0.304800609601219
C32033|/ South Carolina South|4267|13902|0.304800609601219
C32034|/ South Dakota North|4267|14001|0.304800609601219
C32035|/ South Dakota South|4267|14002|0.304800609601219
C32036|/ Tennessee|4267|14100|0.304800609601219
C32037|/ Texas North|4267|14201|0.304800609601219
C32038|/ Texas North Central|4267|14202|0.304800609601219
C32039|/ Texas Central|4267|14203|0.304800609601219
C32040|/ Texas South Central|4267|14204|0.304800609601219
C32041|/ Texas South|4267|14205|0.304800609601219
C32042|/ Utah North|4267|14301|0.304800609601219
C32043|/ Utah Central|4267|14302|0.304800609601219
C32044|/ Utah South|4267|14303|0.304800609601219
C32045|/ Vermont|4267|14400|0.304800609601219
C32046|/ Virginia North|4267|14501|0.304800609601219
C32047|/ Virginia South|4267|14502|0.304800609601219
C32048|/ Washington North|4267|14601|0.304800609601219
C32049|/ Washington South|4267|14602|0.304800609601219
C32050|/ West Virginia North|4267|14701|0.304800609601219
C32051|/ West Virginia South|4267|14702|0.304800609601219
C32052|/ Wisconsin North|4267|14801|0.304800609601219
C32053|/ Wisconsin Central|4267|14802|0.304800609601219
C32054|/ Wisconsin South|4267|14803|0.304800609601219
C32055|/ Wyoming East|4267|14901|0.304800609601219
C32056|/ Wyoming East Central|4267|14902|0.304800609601219
C32057|/ Wyoming West Central|4267|14903|0.304800609601219
C32058|/ Wyoming West|4267|14904|0.304800609601219
C32059|NAD_1927_StatePlane_Puerto_Rico_FIPS_5201|4267|-23|0.304800609601219
C32060|NAD_1927_StatePlane_Virgin_Islands_St_Croix_FIPS_5202|4267|-24|0.304800609601219
C32061|/ Guatemala Norte|4267|18211
C32062|/ Guatemala Sur|4267|18212
C32064|/ BLM 14N (ftUS)|4267|15914|0.304800609601219
C32065|/ BLM 15N (ftUS)|4267|15915|0.304800609601219
C32066|/ BLM 16N (ftUS)|4267|15916|0.304800609601219
C32067|/ BLM 17N (ftUS)|4267|15917|0.304800609601219
C32074|/ BLM 14N (feet)|4267|15914|0.304800609601219
C32075|/ BLM 15N (feet)|4267|15915|0.304800609601219
C32076|/ BLM 16N (feet)|4267|15916|0.304800609601219
C32077|/ BLM 17N (feet)|4267|15917|0.304800609601219
C32081|/ MTM zone 1|4267|17701
C32082|/ MTM zone 2|4267|17702
C32083|/ MTM zone 3|4267|17703
C32084|/ MTM zone 4|4267|17704
C32085|/ MTM zone 5|4267|17705
C32086|/ MTM zone 6|4267|17706
C32098|/ Quebec Lambert|4267|19944
C32099|/ Louisiana Offshore|4267|11703|0.304800609601219
C32100|/ Montana|4269|12530
C32104|/ Nebraska|4269|12630
C32107|/ Nevada East|4269|12731
C32108|/ Nevada Central|4269|12732
C32109|/ Nevada West|4269|12733
C32110|/ New Hampshire|4269|12830
C32111|/ New Jersey|4269|12930
C32112|/ New Mexico East|4269|13031
C32113|/ New Mexico Central|4269|13032
C32114|/ New Mexico West|4269|13033
C32115|/ New York East|4269|13131
C32116|/ New York Central|4269|13132
C32117|/ New York West|4269|13133
C32118|/ New York Long Island|4269|13134
C32119|/ North Carolina|4269|13230
C32120|/ North Dakota North|4269|13331
C32121|/ North Dakota South|4269|13332
C32122|/ Ohio North|4269|13431
C32123|/ Ohio South|4269|13432
C32124|/ Oklahoma North|4269|13531
C32125|/ Oklahoma South|4269|13532
C32126|/ Oregon North|4269|13631
C32127|/ Oregon South|4269|13632
C32128|/ Pennsylvania North|4269|13731
C32129|/ Pennsylvania South|4269|13732
C32130|/ Rhode Island|4269|13830
C32133|/ South Carolina|4269|13930
C32134|/ South Dakota North|4269|14031
C32135|/ South Dakota South|4269|14032
C32136|/ Tennessee|4269|14130
C32137|/ Texas North|4269|14231
C32138|/ Texas North Central|4269|14232
C32139|/ Texas Central|4269|14233
C32140|/ Texas South Central|4269|14234
C32141|/ Texas South|4269|14235
C32142|/ Utah North|4269|14331
C32143|/ Utah Central|4269|14332
C32144|/ Utah South|4269|14333
C32145|/ Vermont|4269|14430
C32146|/ Virginia North|4269|14531
C32147|/ Virginia South|4269|14532
C32148|/ Washington North|4269|14631
C32149|/ Washington South|4269|14632
C32150|/ West Virginia North|4269|14731
C32151|/ West Virginia South|4269|14732
C32152|/ Wisconsin North|4269|14831
C32153|/ Wisconsin Central|4269|14832
C32154|/ Wisconsin South|4269|14833
C32155|/ Wyoming East|4269|14931
C32156|/ Wyoming East Central|4269|14932
C32157|/ Wyoming West Central|4269|14933
C32158|/ Wyoming West|4269|14934
C32159|/ Wyoming Lambert|4269|14930
C32161|/ Puerto Rico & Virgin Is.|4269|15230
C32164|/ BLM 14N (ftUS)|4269|15914|0.304800609601219
C32165|/ BLM 15N (ftUS)|4269|15915|0.304800609601219
C32166|/ BLM 16N (ftUS)|4269|15916|0.304800609601219
C32167|/ BLM 17N (ftUS)|4269|15917|0.304800609601219
C32180|/ SCoPQ zone 2|4269|17700
C32181|/ MTM zone 1|4269|17701
C32182|/ MTM zone 2|4269|17702
C32183|/ MTM zone 3|4269|17703
C32184|/ MTM zone 4|4269|17704
C32185|/ MTM zone 5|4269|17705
C32186|/ MTM zone 6|4269|17706
C32187|/ MTM zone 7|4269|17707
C32188|/ MTM zone 8|4269|17708
C32189|/ MTM zone 9|4269|17709
C32190|/ MTM zone 10|4269|17710
C32191|/ MTM zone 11|4269|17711
C32192|/ MTM zone 12|4269|17712
C32193|/ MTM zone 13|4269|17713
C32194|/ MTM zone 14|4269|17714
C32195|/ MTM zone 15|4269|17715
C32196|/ MTM zone 16|4269|17716
C32197|/ MTM zone 17|4269|17717
C32198|/ Quebec Lambert|4269|19944
C32199|/ Louisiana Offshore|4269|11733
C32201|/ UTM zone 1N|4322|16001
C32202|/ UTM zone 2N|4322|16002
C32203|/ UTM zone 3N|4322|16003
C32204|/ UTM zone 4N|4322|16004
C32205|/ UTM zone 5N|4322|16005
C32206|/ UTM zone 6N|4322|16006
C32207|/ UTM zone 7N|4322|16007
C32208|/ UTM zone 8N|4322|16008
C32209|/ UTM zone 9N|4322|16009
C32210|/ UTM zone 10N|4322|16010
C32211|/ UTM zone 11N|4322|16011
C32212|/ UTM zone 12N|4322|16012
C32213|/ UTM zone 13N|4322|16013
C32214|/ UTM zone 14N|4322|16014
C32215|/ UTM zone 15N|4322|16015
C32216|/ UTM zone 16N|4322|16016
C32217|/ UTM zone 17N|4322|16017
C32218|/ UTM zone 18N|4322|16018
C32219|/ UTM zone 19N|4322|16019
C32220|/ UTM zone 20N|4322|16020
C32221|/ UTM zone 21N|4322|16021
C32222|/ UTM zone 22N|4322|16022
C32223|/ UTM zone 23N|4322|16023
C32224|/ UTM zone 24N|4322|16024
C32225|/ UTM zone 25N|4322|16025
C32226|/ UTM zone 26N|4322|16026
C32227|/ UTM zone 27N|4322|16027
C32228|/ UTM zone 28N|4322|16028
C32229|/ UTM zone 29N|4322|16029
C32230|/ UTM zone 30N|4322|16030
C32231|/ UTM zone 31N|4322|16031
C32232|/ UTM zone 32N|4322|16032
C32233|/ UTM zone 33N|4322|16033
C32234|/ UTM zone 34N|4322|16034
C32235|/ UTM zone 35N|4322|16035
C32236|/ UTM zone 36N|4322|16036
C32237|/ UTM zone 37N|4322|16037
C32238|/ UTM zone 38N|4322|16038
C32239|/ UTM zone 39N|4322|16039
C32240|/ UTM zone 40N|4322|16040
C32241|/ UTM zone 41N|4322|16041
C32242|/ UTM zone 42N|4322|16042
C32243|/ UTM zone 43N|4322|16043
C32244|/ UTM zone 44N|4322|16044
C32245|/ UTM zone 45N|4322|16045
C32246|/ UTM zone 46N|4322|16046
C32247|/ UTM zone 47N|4322|16047
C32248|/ UTM zone 48N|4322|16048
C32249|/ UTM zone 49N|4322|16049
C32250|/ UTM zone 50N|4322|16050
C32251|/ UTM zone 51N|4322|16051
C32252|/ UTM zone 52N|4322|16052
C32253|/ UTM zone 53N|4322|16053
C32254|/ UTM zone 54N|4322|16054
C32255|/ UTM zone 55N|4322|16055
C32256|/ UTM zone 56N|4322|16056
C32257|/ UTM zone 57N|4322|16057
C32258|/ UTM zone 58N|4322|16058
C32259|/ UTM zone 59N|4322|16059
C32260|/ UTM zone 60N|4322|16060
C32301|/ UTM zone 1S|4322|16101
C32302|/ UTM zone 2S|4322|16102
C32303|/ UTM zone 3S|4322|16103
C32304|/ UTM zone 4S|4322|16104
C32305|/ UTM zone 5S|4322|16105
C32306|/ UTM zone 6S|4322|16106
C32307|/ UTM zone 7S|4322|16107
C32308|/ UTM zone 8S|4322|16108
C32309|/ UTM zone 9S|4322|16109
C32310|/ UTM zone 10S|4322|16110
C32311|/ UTM zone 11S|4322|16111
C32312|/ UTM zone 12S|4322|16112
C32313|/ UTM zone 13S|4322|16113
C32314|/ UTM zone 14S|4322|16114
C32315|/ UTM zone 15S|4322|16115
C32316|/ UTM zone 16S|4322|16116
C32317|/ UTM zone 17S|4322|16117
C32318|/ UTM zone 18S|4322|16118
C32319|/ UTM zone 19S|4322|16119
C32320|/ UTM zone 20S|4322|16120
C32321|/ UTM zone 21S|4322|16121
C32322|/ UTM zone 22S|4322|16122
C32323|/ UTM zone 23S|4322|16123
C32324|/ UTM zone 24S|4322|16124
C32325|/ UTM zone 25S|4322|16125
C32326|/ UTM zone 26S|4322|16126
C32327|/ UTM zone 27S|4322|16127
C32328|/ UTM zone 28S|4322|16128
C32329|/ UTM zone 29S|4322|16129
C32330|/ UTM zone 30S|4322|16130
C32331|/ UTM zone 31S|4322|16131
C32332|/ UTM zone 32S|4322|16132
C32333|/ UTM zone 33S|4322|16133
C32334|/ UTM zone 34S|4322|16134
C32335|/ UTM zone 35S|4322|16135
C32336|/ UTM zone 36S|4322|16136
C32337|/ UTM zone 37S|4322|16137
C32338|/ UTM zone 38S|4322|16138
C32339|/ UTM zone 39S|4322|16139
C32340|/ UTM zone 40S|4322|16140
C32341|/ UTM zone 41S|4322|16141
C32342|/ UTM zone 42S|4322|16142
C32343|/ UTM zone 43S|4322|16143
C32344|/ UTM zone 44S|4322|16144
C32345|/ UTM zone 45S|4322|16145
C32346|/ UTM zone 46S|4322|16146
C32347|/ UTM zone 47S|4322|16147
C32348|/ UTM zone 48S|4322|16148
C32349|/ UTM zone 49S|4322|16149
C32350|/ UTM zone 50S|4322|16150
C32351|/ UTM zone 51S|4322|16151
C32352|/ UTM zone 52S|4322|16152
C32353|/ UTM zone 53S|4322|16153
C32354|/ UTM zone 54S|4322|16154
C32355|/ UTM zone 55S|4322|16155
C32356|/ UTM zone 56S|4322|16156
C32357|/ UTM zone 57S|4322|16157
C32358|/ UTM zone 58S|4322|16158
C32359|/ UTM zone 59S|4322|16159
C32360|/ UTM zone 60S|4322|16160
C32401|/ UTM zone 1N|4324|16001
C32402|/ UTM zone 2N|4324|16002
C32403|/ UTM zone 3N|4324|16003
C32404|/ UTM zone 4N|4324|16004
C32405|/ UTM zone 5N|4324|16005
C32406|/ UTM zone 6N|4324|16006
C32407|/ UTM zone 7N|4324|16007
C32408|/ UTM zone 8N|4324|16008
C32409|/ UTM zone 9N|4324|16009
C32410|/ UTM zone 10N|4324|16010
C32411|/ UTM zone 11N|4324|16011
C32412|/ UTM zone 12N|4324|16012
C32413|/ UTM zone 13N|4324|16013
C32414|/ UTM zone 14N|4324|16014
C32415|/ UTM zone 15N|4324|16015
C32416|/ UTM zone 16N|4324|16016
C32417|/ UTM zone 17N|4324|16017
C32418|/ UTM zone 18N|4324|16018
C32419|/ UTM zone 19N|4324|16019
C32420|/ UTM zone 20N|4324|16020
C32421|/ UTM zone 21N|4324|16021
C32422|/ UTM zone 22N|4324|16022
C32423|/ UTM zone 23N|4324|16023
C32424|/ UTM zone 24N|4324|16024
C32425|/ UTM zone 25N|4324|16025
C32426|/ UTM zone 26N|4324|16026
C32427|/ UTM zone 27N|4324|16027
C32428|/ UTM zone 28N|4324|16028
C32429|/ UTM zone 29N|4324|16029
C32430|/ UTM zone 30N|4324|16030
C32431|/ UTM zone 31N|4324|16031
C32432|/ UTM zone 32N|4324|16032
C32433|/ UTM zone 33N|4324|16033
C32434|/ UTM zone 34N|4324|16034
C32435|/ UTM zone 35N|4324|16035
C32436|/ UTM zone 36N|4324|16036
C32437|/ UTM zone 37N|4324|16037
C32438|/ UTM zone 38N|4324|16038
C32439|/ UTM zone 39N|4324|16039
C32440|/ UTM zone 40N|4324|16040
C32441|/ UTM zone 41N|4324|16041
C32442|/ UTM zone 42N|4324|16042
C32443|/ UTM zone 43N|4324|16043
C32444|/ UTM zone 44N|4324|16044
C32445|/ UTM zone 45N|4324|16045
C32446|/ UTM zone 46N|4324|16046
C32447|/ UTM zone 47N|4324|16047
C32448|/ UTM zone 48N|4324|16048
C32449|/ UTM zone 49N|4324|16049
C32450|/ UTM zone 50N|4324|16050
C32451|/ UTM zone 51N|4324|16051
C32452|/ UTM zone 52N|4324|16052
C32453|/ UTM zone 53N|4324|16053
C32454|/ UTM zone 54N|4324|16054
C32455|/ UTM zone 55N|4324|16055
C32456|/ UTM zone 56N|4324|16056
C32457|/ UTM zone 57N|4324|16057
C32458|/ UTM zone 58N|4324|16058
C32459|/ UTM zone 59N|4324|16059
C32460|/ UTM zone 60N|4324|16060
C32501|/ UTM zone 1S|4324|16101
C32502|/ UTM zone 2S|4324|16102
C32503|/ UTM zone 3S|4324|16103
C32504|/ UTM zone 4S|4324|16104
C32505|/ UTM zone 5S|4324|16105
C32506|/ UTM zone 6S|4324|16106
C32507|/ UTM zone 7S|4324|16107
C32508|/ UTM zone 8S|4324|16108
C32509|/ UTM zone 9S|4324|16109
C32510|/ UTM zone 10S|4324|16110
C32511|/ UTM zone 11S|4324|16111
C32512|/ UTM zone 12S|4324|16112
C32513|/ UTM zone 13S|4324|16113
C32514|/ UTM zone 14S|4324|16114
C32515|/ UTM zone 15S|4324|16115
C32516|/ UTM zone 16S|4324|16116
C32517|/ UTM zone 17S|4324|16117
C32518|/ UTM zone 18S|4324|16118
C32519|/ UTM zone 19S|4324|16119
C32520|/ UTM zone 20S|4324|16120
C32521|/ UTM zone 21S|4324|16121
C32522|/ UTM zone 22S|4324|16122
C32523|/ UTM zone 23S|4324|16123
C32524|/ UTM zone 24S|4324|16124
C32525|/ UTM zone 25S|4324|16125
C32526|/ UTM zone 26S|4324|16126
C32527|/ UTM zone 27S|4324|16127
C32528|/ UTM zone 28S|4324|16128
C32529|/ UTM zone 29S|4324|16129
C32530|/ UTM zone 30S|4324|16130
C32531|/ UTM zone 31S|4324|16131
C32532|/ UTM zone 32S|4324|16132
C32533|/ UTM zone 33S|4324|16133
C32534|/ UTM zone 34S|4324|16134
C32535|/ UTM zone 35S|4324|16135
C32536|/ UTM zone 36S|4324|16136
C32537|/ UTM zone 37S|4324|16137
C32538|/ UTM zone 38S|4324|16138
C32539|/ UTM zone 39S|4324|16139
C32540|/ UTM zone 40S|4324|16140
C32541|/ UTM zone 41S|4324|16141
C32542|/ UTM zone 42S|4324|16142
C32543|/ UTM zone 43S|4324|16143
C32544|/ UTM zone 44S|4324|16144
C32545|/ UTM zone 45S|4324|16145
C32546|/ UTM zone 46S|4324|16146
C32547|/ UTM zone 47S|4324|16147
C32548|/ UTM zone 48S|4324|16148
C32549|/ UTM zone 49S|4324|16149
C32550|/ UTM zone 50S|4324|16150
C32551|/ UTM zone 51S|4324|16151
C32552|/ UTM zone 52S|4324|16152
C32553|/ UTM zone 53S|4324|16153
C32554|/ UTM zone 54S|4324|16154
C32555|/ UTM zone 55S|4324|16155
C32556|/ UTM zone 56S|4324|16156
C32557|/ UTM zone 57S|4324|16157
C32558|/ UTM zone 58S|4324|16158
C32559|/ UTM zone 59S|4324|16159
C32560|/ UTM zone 60S|4324|16160
C32600|/ UTM grid system (northern hemisphere)|4326|16000
C32601|/ UTM zone 1N|4326|16001
C32602|/ UTM zone 2N|4326|16002
C32603|/ UTM zone 3N|4326|16003
C32604|/ UTM zone 4N|4326|16004
C32605|/ UTM zone 5N|4326|16005
C32606|/ UTM zone 6N|4326|16006
C32607|/ UTM zone 7N|4326|16007
C32608|/ UTM zone 8N|4326|16008
C32609|/ UTM zone 9N|4326|16009
C32610|/ UTM zone 10N|4326|16010
C32611|/ UTM zone 11N|4326|16011
C32612|/ UTM zone 12N|4326|16012
C32613|/ UTM zone 13N|4326|16013
C32614|/ UTM zone 14N|4326|16014
C32615|/ UTM zone 15N|4326|16015
C32616|/ UTM zone 16N|4326|16016
C32617|/ UTM zone 17N|4326|16017
C32618|/ UTM zone 18N|4326|16018
C32619|/ UTM zone 19N|4326|16019
C32620|/ UTM zone 20N|4326|16020
C32621|/ UTM zone 21N|4326|16021
C32622|/ UTM zone 22N|4326|16022
C32623|/ UTM zone 23N|4326|16023
C32624|/ UTM zone 24N|4326|16024
C32625|/ UTM zone 25N|4326|16025
C32626|/ UTM zone 26N|4326|16026
C32627|/ UTM zone 27N|4326|16027
C32628|/ UTM zone 28N|4326|16028
C32629|/ UTM zone 29N|4326|16029
C32630|/ UTM zone 30N|4326|16030
C32631|/ UTM zone 31N|4326|16031
C32632|/ UTM zone 32N|4326|16032
C32633|/ UTM zone 33N|4326|16033
C32634|/ UTM zone 34N|4326|16034
C32635|/ UTM zone 35N|4326|16035
C32636|/ UTM zone 36N|4326|16036
C32637|/ UTM zone 37N|4326|16037
C32638|/ UTM zone 38N|4326|16038
C32639|/ UTM zone 39N|4326|16039
C32640|/ UTM zone 40N|4326|16040
C32641|/ UTM zone 41N|4326|16041
C32642|/ UTM zone 42N|4326|16042
C32643|/ UTM zone 43N|4326|16043
C32644|/ UTM zone 44N|4326|16044
C32645|/ UTM zone 45N|4326|16045
C32646|/ UTM zone 46N|4326|16046
C32647|/ UTM zone 47N|4326|16047
C32648|/ UTM zone 48N|4326|16048
C32649|/ UTM zone 49N|4326|16049
C32650|/ UTM zone 50N|4326|16050
C32651|/ UTM zone 51N|4326|16051
C32652|/ UTM zone 52N|4326|16052
C32653|/ UTM zone 53N|4326|16053
C32654|/ UTM zone 54N|4326|16054
C32655|/ UTM zone 55N|4326|16055
C32656|/ UTM zone 56N|4326|16056
C32657|/ UTM zone 57N|4326|16057
C32658|/ UTM zone 58N|4326|16058
C32659|/ UTM zone 59N|4326|16059
C32660|/ UTM zone 60N|4326|16060
C32661|/ UPS North (N,E)|4326|16061
C32662|/ Plate Carree|4326|19968
C32663|/ World Equidistant Cylindrical|4326|19846
C32664|/ BLM 14N (ftUS)|4326|15914|0.304800609601219
C32665|/ BLM 15N (ftUS)|4326|15915|0.304800609601219
C32666|/ BLM 16N (ftUS)|4326|15916|0.304800609601219
C32667|/ BLM 17N (ftUS)|4326|15917|0.304800609601219
C32700|/ UTM grid system (southern hemisphere)|4326|16100
C32701|/ UTM zone 1S|4326|16101
C32702|/ UTM zone 2S|4326|16102
C32703|/ UTM zone 3S|4326|16103
C32704|/ UTM zone 4S|4326|16104
C32705|/ UTM zone 5S|4326|16105
C32706|/ UTM zone 6S|4326|16106
C32707|/ UTM zone 7S|4326|16107
C32708|/ UTM zone 8S|4326|16108
C32709|/ UTM zone 9S|4326|16109
C32710|/ UTM zone 10S|4326|16110
C32711|/ UTM zone 11S|4326|16111
C32712|/ UTM zone 12S|4326|16112
C32713|/ UTM zone 13S|4326|16113
C32714|/ UTM zone 14S|4326|16114
C32715|/ UTM zone 15S|4326|16115
C32716|/ UTM zone 16S|4326|16116
C32717|/ UTM zone 17S|4326|16117
C32718|/ UTM zone 18S|4326|16118
C32719|/ UTM zone 19S|4326|16119
C32720|/ UTM zone 20S|4326|16120
C32721|/ UTM zone 21S|4326|16121
C32722|/ UTM zone 22S|4326|16122
C32723|/ UTM zone 23S|4326|16123
C32724|/ UTM zone 24S|4326|16124
C32725|/ UTM zone 25S|4326|16125
C32726|/ UTM zone 26S|4326|16126
C32727|/ UTM zone 27S|4326|16127
C32728|/ UTM zone 28S|4326|16128
C32729|/ UTM zone 29S|4326|16129
C32730|/ UTM zone 30S|4326|16130
C32731|/ UTM zone 31S|4326|16131
C32732|/ UTM zone 32S|4326|16132
C32733|/ UTM zone 33S|4326|16133
C32734|/ UTM zone 34S|4326|16134
C32735|/ UTM zone 35S|4326|16135
C32736|/ UTM zone 36S|4326|16136
C32737|/ UTM zone 37S|4326|16137
C32738|/ UTM zone 38S|4326|16138
C32739|/ UTM zone 39S|4326|16139
C32740|/ UTM zone 40S|4326|16140
C32741|/ UTM zone 41S|4326|16141
C32742|/ UTM zone 42S|4326|16142
C32743|/ UTM zone 43S|4326|16143
C32744|/ UTM zone 44S|4326|16144
C32745|/ UTM zone 45S|4326|16145
C32746|/ UTM zone 46S|4326|16146
C32747|/ UTM zone 47S|4326|16147
C32748|/ UTM zone 48S|4326|16148
C32749|/ UTM zone 49S|4326|16149
C32750|/ UTM zone 50S|4326|16150
C32751|/ UTM zone 51S|4326|16151
C32752|/ UTM zone 52S|4326|16152
C32753|/ UTM zone 53S|4326|16153
C32754|/ UTM zone 54S|4326|16154
C32755|/ UTM zone 55S|4326|16155
C32756|/ UTM zone 56S|4326|16156
C32757|/ UTM zone 57S|4326|16157
C32758|/ UTM zone 58S|4326|16158
C32759|/ UTM zone 59S|4326|16159
C32760|/ UTM zone 60S|4326|16160
C32761|/ UPS South (N,E)|4326|16161
C32766|/ TM 36 SE|4326|16636
C53001|Sphere_Plate_Carree|4035|-25
C53002|Sphere_Equidistant_Cylindrical|4035|-26
C53003|Sphere_Miller_Cylindrical|4035|-27
C53004|Sphere_Mercator|4035|-28
C53008|Sphere_Sinusoidal|4035|-29
C53009|Sphere_Mollweide|4035|-30
C53010|Sphere_Eckert_VI|4035|-31
C53011|Sphere_Eckert_V|4035|-32
C53012|Sphere_Eckert_IV|4035|-33
C53013|Sphere_Eckert_III|4035|-34
C53014|Sphere_Eckert_II|4035|-35
C53015|Sphere_Eckert_I|4035|-36
C53016|Sphere_Gall_Stereographic|4035|-37
C53017|Sphere_Behrmann|4035|-38
C53018|Sphere_Winkel_I|4035|-39
C53019|Sphere_Winkel_II|4035|-40
C53021|Sphere_Polyconic|4035|-41
C53022|Sphere_Quartic_Authalic|4035|-42
C53023|Sphere_Loximuthal|4035|-43
C53024|Sphere_Bonne|4035|-44
C53025|Sphere_Hotine|4035|-45
C53026|Sphere_Stereographic|4035|-46
C53027|Sphere_Equidistant_Conic|4035|-47
C53028|Sphere_Cassini|4035|-48
C53029|Sphere_Van_der_Grinten_I|4035|-49
C53030|Sphere_Robinson|4035|-50
C53031|Sphere_Two_Point_Equidistant|4035|-51
C53032|Sphere_Azimuthal_Equidistant|4035|-52
C53034|Sphere_Cylindrical_Equal_Area|4035|-53
C53042|Sphere_Winkel_Tripel_NGS|4035|-54
C53043|Sphere_Aitoff|4035|-55
C53044|Sphere_Hammer_Aitoff|4035|-56
C53045|Sphere_Flat_Polar_Quartic|4035|-57
C53046|Sphere_Craster_Parabolic|4035|-58
C53048|Sphere_Times|4035|-59
C53049|Sphere_Vertical_Perspective|4326|-60
C53074|Sphere_Wagner_IV|4047|-61
C53076|Sphere_Wagner_VII|4047|-62
C54001|World_Plate_Carree|4326|-63
C54002|World_Equidistant_Cylindrical|4326|-26
C54003|World_Miller_Cylindrical|4326|-27
C54004|World_Mercator|4326|-28
C54008|World_Sinusoidal|4326|-29
C54009|World_Mollweide|4326|-30
C54010|World_Eckert_VI|4326|-31
C54011|World_Eckert_V|4326|-32
C54012|World_Eckert_IV|4326|-33
C54013|World_Eckert_III|4326|-34
C54014|World_Eckert_II|4326|-35
C54015|World_Eckert_I|4326|-36
C54016|World_Gall_Stereographic|4326|-37
C54017|World_Behrmann|4326|-64
C54018|World_Winkel_I|4326|-39
C54019|World_Winkel_II|4326|-40
C54021|World_Polyconic|4326|-41
C54022|World_Quartic_Authalic|4326|-42
C54023|World_Loximuthal|4326|-43
C54024|World_Bonne|4326|-44
C54025|World_Hotine|4326|-45
C54026|World_Stereographic|4326|-46
C54027|World_Equidistant_Conic|4326|-47
C54028|World_Cassini|4326|-48
C54029|World_Van_der_Grinten_I|4326|-49
C54030|World_Robinson|4326|-50
C54031|World_Two_Point_Equidistant|4326|-51
C54032|World_Azimuthal_Equidistant|4326|-52
C54034|World_Cylindrical_Equal_Area|4326|-65
C54035|WGS_1984_Equal_Earth_Greenwich|4326|-66
C54036|WGS_1984_Equal_Earth_Americas|4326|-67
C54037|WGS_1984_Equal_Earth_Asia_Pacific|4326|-68
C54042|World_Winkel_Tripel_NGS|4326|-54
C54043|World_Aitoff|4326|-55
C54044|World_Hammer_Aitoff|4326|-56
C54045|World_Flat_Polar_Quartic|4326|-57
C54046|World_Craster_Parabolic|4326|-58
C54048|World_Times|4326|-59
C54049|World_Vertical_Perspective|4326|-60
C54050|World_Fuller|4326|-69
C54051|World_Cube|4326|-70
C54052|World_Goode_Homolosine_Land|4326|-71
C54053|World_Goode_Homolosine_Ocean|4326|-72
C54074|World_Wagner_IV|4326|-61
C54075|World_Wagner_V|4326|-73
C54076|World_Wagner_VII|4326|-62
C54077|World_Natural_Earth|4326|-74
C54078|World_Natural_Earth_II|4326|-75
C54079|World_Patterson|4326|-76
C54080|World_Compact_Miller|4326|-77
C54090|WGS_1984_Peirce_quincuncial_North_Pole_square|4326|-78
C54091|WGS_1984_Peirce_quincuncial_North_Pole_diamond|4326|-79
C54098|WGS_1984_Adams_Square_II|4326|-80
C54099|WGS_1984_Spilhaus_Ocean_Map_in_Square|4326|-81
C54100|WGS_1984_Tobler_Cylindrical_I|4326|-82
C54101|WGS_1984_Tobler_Cylindrical_II|4326|-83
C65061|NAD_1927_StatePlane_Guam_FIPS_5400|4267|-84|0.304800609601219
C65062|American_Samoa_1962_StatePlane_American_Samoa_FIPS_5300|4169|-85|0.304800609601219
C65161|NAD_1983_StatePlane_Guam_FIPS_5400|4269|-86
C65163|NAD_1983_StatePlane_Kentucky_FIPS_1600|4269|-87
C102001|Canada_Albers_Equal_Area_Conic|4269|-88
C102002|Canada_Lambert_Conformal_Conic|4269|-89
C102003|USA_Contiguous_Albers_Equal_Area_Conic|4269|-90
C102004|USA_Contiguous_Lambert_Conformal_Conic|4269|-91
C102005|USA_Contiguous_Equidistant_Conic|4269|-92
C102006|NAD_1983_Alaska_Albers|4269|-93
C102007|Hawaii_Albers_Equal_Area_Conic|4269|-94
C102008|North_America_Albers_Equal_Area_Conic|4269|-95
C102009|North_America_Lambert_Conformal_Conic|4269|-96
C102010|North_America_Equidistant_Conic|4269|-97
C102011|Africa_Sinusoidal|4326|-98
C102012|Asia_Lambert_Conformal_Conic|4326|-99
C102013|Europe_Albers_Equal_Area_Conic|4230|-100
C102014|Europe_Lambert_Conformal_Conic|4230|-101
C102015|South_America_Lambert_Conformal_Conic|4618|-102
C102016|North_Pole_Azimuthal_Equidistant|4326|-103
C102017|North_Pole_Lambert_Azimuthal_Equal_Area|4326|-104
C102018|North_Pole_Stereographic|4326|-105
C102019|South_Pole_Azimuthal_Equidistant|4326|-106
C102020|South_Pole_Lambert_Azimuthal_Equal_Area|4326|-107
C102021|South_Pole_Stereographic|4326|-108
C102022|Africa_Albers_Equal_Area_Conic|4326|-109
C102023|Africa_Equidistant_Conic|4326|-110
C102024|Africa_Lambert_Conformal_Conic|4326|-111
C102025|Asia_North_Albers_Equal_Area_Conic|4326|-112
C102026|Asia_North_Equidistant_Conic|4326|-113
C102027|Asia_North_Lambert_Conformal_Conic|4326|-114
C102028|Asia_South_Albers_Equal_Area_Conic|4326|-115
C102029|Asia_South_Equidistant_Conic|4326|-116
C102030|Asia_South_Lambert_Conformal_Conic|4326|-117
C102031|Europe_Equidistant_Conic|4230|-118
C102032|South_America_Equidistant_Conic|4618|-119
C102033|South_America_Albers_Equal_Area_Conic|4618|-120
C102034|North_Pole_Gnomonic|4326|-121
C102035|North_Pole_Orthographic|4326|-122
C102036|South_Pole_Gnomonic|4326|-123
C102037|South_Pole_Orthographic|4326|-124
C102038|The_World_From_Space|37008|-125
C102039|USA_Contiguous_Albers_Equal_Area_Conic_USGS_version|4269|-126
D-65|D_Kusaie_1951|6378388|297|0|
D-64|D_Gunung_Segara|6377397.155|299.1528128|0|
D-63|D_Deception_Island|6378249.145|293.465|0|
D-62|D_Camp_Area|6378388|297|0|
D-61|D_American_Samoa_1962|6378206.4|294.978698213898|0|
D-60|D_Tristan_1968|6378388|297|0|
D-59|D_Selvagem_Grande_1938|6378388|297|0|
D-58|D_Porto_Santo_1936|6378388|297|0|
D-57|D_Pico_de_Las_Nieves|6378388|297|0|
D-56|D_ISTS_061_1968|6378388|297|0|
D-55|D_Cape_Canaveral|6378206.4|294.978698213898|0|
D-54|D_DOS_71_4|6378388|297|0|
D-53|D_Ascension_Island_1958|6378388|297|0|
D-52|D_Reunion_1947|6378388|297|0|
D-51|D_Kerguelen_Island_1949|6378388|297|0|
D-50|D_ISTS_073_1969|6378388|297|0|
D-49|D_Gan_1970|6378388|297|0|
D-48|D_Anna_1_1965|6378160|298.25|0|
D-47|D_Wake_Island_1952|6378388|297|0|
D-46|D_Wake_Eniwetok_1960|6378270|297|0|
D-45|D_Viti_Levu_1916|6378249.145|293.465|0|
D-44|D_Santo_DOS_1965|6378388|297|0|
D-43|D_Pitcairn_1967|6378388|297|0|
D-42|D_Midway_1961|6378388|297|0|
D-41|D_Johnston_Island_1961|6378388|297|0|
D-40|D_Guam_1963|6378206.4|294.978698213898|0|
D-39|D_Easter_Island_1967|6378388|297|0|
D-38|D_Chatham_Island_1971|6378388|297|0|
D-37|D_Canton_1966|6378388|297|0|
D-36|D_Bellevue_IGN|6378388|297|0|
D-35|D_Astro_1952|6378388|297|0|
D-34|D_Tern_Island_1961|6378388|297|0|
D-33|D_Beacon_E_1945|6378388|297|0|
D-32|D_Point_58|6378249.145|293.465|0|
D-31|D_Ayabelle|6378249.145|293.465|0|
D-30|D_Hong_Kong_1963_67|6378388|297|0|
D-29|D_Hjorsey_1955|6378388|297|0|
D-28|D_European_1979|6378388|297|0|
D-27|D_WGS_1966|6378145|298.25|0|
D-26|D_Voirol_Unifie_1960|6378249.145|293.465|2.33722917|
D-25|D_Voirol_Unifie_1960|6378249.145|293.465|0|
D-24|D_Alaskan_Islands|6378206.4|294.978698213898|0|
D-23|D_S42_Hungary|6378245|298.3|0|
D-22|D_Sao_Braz|6378388|297|0|
D-21|D_Observatorio_Meteorologico_1939|6378388|297|0|
D-20|D_LC5_1961|6378206.4|294.978698213898|0|
D-19|D_Graciosa_Base_SW_1948|6378388|297|0|
D-18|D_Fort_Thomas_1955|6378249.145|293.465|0|
D-17|D_GUX_1|6378388|297|0|
D-16|D_DOS_1968|6378388|297|0|
D-15|D_South_Asia_Singapore|6378155|298.3|0|
D-14|D_Oman|6378249.145|293.465|0|
D-13|D_Everest_India_Nepal|6377301.243|300.8017255|0|
D-12|D_Everest_Bangladesh|6377276.345|300.8017|0|
D-11|D_Sphere_ARC_INFO|6370997|0|0|
D-10|D_Walbeck|6376896|302.78|0|
D-9|D_Everest_Modified_1969|6377295.664|300.8017|0|
D-8|D_Hough_1960|6378270|297|0|
D-7|D_Fischer_Modified|6378155|298.3|0|
D-6|D_Fischer_1968|6378150|298.3|0|
D-5|D_Fischer_1960|6378166|298.3|0|
D-4|EWR2_Intermediate_Reference_Frame|6378137|298.257222101|0|
D-3|ECML14_NB_Intermediate_Reference_Frame|6378137|298.257222101|0|
D-2|EOS21_Intermediate_Reference_Frame|6378137|298.257222101|0|
D-1|ETRF2000_Poland|6378137|298.257222101|0|
D1024|Hungarian Datum 1909;D_Hungarian_Datum_1909|6377397.155|299.1528128|0|3819
D1025|Taiwan Datum 1967;D_TWD_1967|6378160|298.25|0|3821
D1026|Taiwan Datum 1997;D_TWD_1997|6378137|298.257222101|0|3824
D1029|Iraqi Geospatial Reference System;D_Iraqi_Geospatial_Reference_System|6378137|298.257222101|0|3889
D1031|MGI 1901;D_MGI_1901|6377397.155|299.1528128|0|3906
D1032|MOLDREF99;D_MOLDREF99|6378137|298.257222101|0|4023
D1033|Reseau Geodesique de la RDC 2005;D_Reseau_Geodesique_de_la_RDC_2005|6378137|298.257222101|0|4046
D1034|Serbian Reference Network 1998;D_Serbian_Reference_Network_1998|6378137|298.257222101|0|4075
D1035|Red Geodesica de Canarias 1995;D_Red_Geodesica_de_Canarias_1995|6378137|298.257222101|0|4081
D1036|Reseau Geodesique de Mayotte 2004;D_Reseau_Geodesique_de_Mayotte_2004|6378137|298.257222101|0|4470
D1037|Cadastre 1997;D_Cadastre_1997|6378388|297|0|4475
D1038|Reseau Geodesique de Saint Pierre et Miquelon 2006;D_Reseau_Geodesique_de_St_Pierre_et_Miquelon_2006|6378137|298.257222101|0|4463
D1041|Autonomous Regions of Portugal 2008;D_PTRA08|6378137|298.257222101|0|5013
D1042|Mexico ITRF92;D_Mexican_Datum_of_1993|6378137|298.257222101|0|4483
D1043|China 2000;D_China_2000|6378137|298.257222101|0|4490
D1044|Sao Tome;D_Sao_Tome|6378388|297|0|4823
D1045|New Beijing;D_New_Beijing|6378245|298.3|0|4555
D1046|Principe;D_Principe|6378388|297|0|4824
D1047|Reseau de Reference des Antilles Francaises 1991;D_RRAF_1991|6378137|298.257222101|0|4558
D1048|Tokyo 1892|6377397.155|299.1528128|0|5132
D1052|System of the Unified Trigonometrical Cadastral Network/05;D_S_JTSK_05|6377397.155|299.1528128|0|5228
D1053|Sri Lanka Datum 1999;D_Sri_Lanka_Datum_1999|6377276.345|300.8017|0|5233
D1055|System of the Unified Trigonometrical Cadastral Network/05 (Ferro);D_S_JTSK_05_Ferro|6377397.155|299.1528128|-17.6666666666667|5229
D1056|Geocentric Datum Brunei Darussalam 2009;D_GDBD2009|6378137|298.257222101|0|5246
D1057|Turkish National Reference Frame;D_Turkish_National_Reference_Frame|6378137|298.257222101|0|5252
D1058|Bhutan National Geodetic Datum;D_Bhutan_National_Geodetic_Datum|6378137|298.257222101|0|5264
D1060|Islands Net 2004;D_Islands_Network_2004|6378137|298.257222101|0|5324
D1061|International Terrestrial Reference Frame 2008;D_ITRF_2008|6378137|298.257222101|0|8999
D1062|Posiciones Geodesicas Argentinas 2007;D_POSGAR_2007|6378137|298.257223563|0|5340
D1063|Marco Geodesico Nacional de Bolivia;D_Marco_Geodesico_Nacional|6378137|298.257222101|0|5354
D1064|SIRGAS-Chile realization 1 epoch 2002;D_SIRGAS-Chile|6378137|298.257222101|0|5360
D1065|Costa Rica 2005;D_Costa_Rica_2005|6378137|298.257223563|0|5365
D1066|Sistema Geodesico Nacional de Panama MACARIO SOLIS;D_SGNP_MARCARIO_SOLIS|6378137|298.257222101|0|5371
D1067|Peru96;D_Peru96|6378137|298.257222101|0|5373
D1068|SIRGAS-ROU98;D_SIRGAS-ROU98|6378137|298.257223563|0|5381
D1069|SIRGAS_ES2007.8;D_SIRGAS_ES2007.8|6378137|298.257222101|0|5393
D1070|Ocotepeque 1935;D_Ocotepeque_1935|6378206.4|294.978698213898|0|5451
D1071|Sibun Gorge 1922;D_Sibun_Gorge_1922|6378293.64520876|294.260676369261|0|5464
D1072|Panama-Colon 1911;D_Panama-Colon-1911|6378206.4|294.978698213898|0|5467
D1073|Reseau Geodesique des Antilles Francaises 2009;Reseau_Geodesique_des_Antilles_Francaises_2009|6378137|298.257222101|0|5489
D1074|Corrego Alegre 1961;D_Corrego_Alegre_1961|6378388|297|0|5524
D1075|South American Datum 1969(96);D_South_American_Datum_1969_96|6378160|298.25|0|5527
D1076|Papua New Guinea Geodetic Datum 1994;D_Papua_New_Guinea_Geodetic_Datum_1994|6378137|298.257222101|0|5546
D1077|Ukraine 2000;D_Ukraine_2000|6378245|298.3|0|5561
D1078|Fehmarnbelt Datum 2010;D_Fehmarnbelt_Datum_2010|6378137|298.257222101|0|5593
D1081|Deutsche Bahn Reference System;D_Deutsche_Bahn_Reference_System|6377397.155|299.1528128|0|5681
D1095|Tonga Geodetic Datum 2005;D_Tonga_Geodetic_Datum_2005|6378137|298.257222101|0|5886
D1100|Cayman Islands Geodetic Datum 2011;D_Cayman_Islands_Geodetic_Datum_2011|6378137|298.257222101|0|6135
D1111|Nepal 1981;D_Nepal_Nagarkot|6377276.345|300.8017|0|6207
D1112|Cyprus Geodetic Reference System 1993;D_Cyprus_Geodetic_Reference_System_1993|6378137|298.257223563|0|6311
D1113|Reseau Geodesique des Terres Australes et Antarctiques Francaises 2007;D_Reseau_Geodesique_des_Terres_Australes_et_Antarctiques_Francaises_2007|6378137|298.257222101|0|7073
D1114|Israeli Geodetic Datum 2005;Israel_Geodetic_Datum_2005|6378137|298.257223563|0|7136
D1115|Israeli Geodetic Datum 2005(2012);Israeli_Geodetic_Datum_2005(2012)|6378137|298.257223563|0|7139
D1116|NAD83 (National Spatial Reference System 2011);D_NAD_1983_2011|6378137|298.257222101|0|6318
D1117|NAD83 (National Spatial Reference System PA11);D_NAD_1983_PA11|6378137|298.257222101|0|6322
D1118|NAD83 (National Spatial Reference System MA11);D_NAD_1983_MA11|6378137|298.257222101|0|6325
D1120|Mexico ITRF2008;D_Mexico_ITRF2008|6378137|298.257222101|0|6365
D1128|Japanese Geodetic Datum 2011;D_JGD_2011|6378137|298.257222101|0|6668
D1132|Rete Dinamica Nazionale 2008;D_Rete_Dinamica_Nazionale_2008|6378137|298.257222101|0|6706
D1133|NAD83 (Continuously Operating Reference Station 1996);D_NAD_1983_CORS96|6378137|298.257222101|0|6783
D1135|Aden 1925;D_Aden_1925|6378249.145|293.465|0|6881
D1136|Bioko;D_Bioko|6378388|297|0|6883
D1137|Bekaa Valley 1920;D_Bekaa_Valley_1920|6378249.145|293.465|0|6882
D1138|South East Island 1943;D_South_East_Island_1943|6378249.145|293.465|0|6892
D1139|Gambia;D_Gambia|6378249.145|293.465|0|6894
D1141|IGS08|6378137|298.257222101|0|9014
D1142|IG05 Intermediate Datum;IG05_Intermediate_Datum|6378137|298.257222101|0|6983
D1143|Israeli Geodetic Datum 2005;Israel_Geodetic_Datum_2005|6378137|298.257222101|0|6980
D1144|IG05/12 Intermediate Datum;IG05(2012)_Intermediate_Datum|6378137|298.257222101|0|6990
D1145|Israeli Geodetic Datum 2005(2012);Israeli_Geodetic_Datum_2005(2012)|6378137|298.257222101|0|6987
D1147|Oman National Geodetic Datum 2014;Oman_National_Geodetic_Datum_2014|6378137|298.257222101|0|7373
D1152|World Geodetic System 1984 (G730);World_Geodetic_System_1984_(G730)|6378137|298.257223563|0|9053
D1153|World Geodetic System 1984 (G873);World_Geodetic_System_1984_(G873)|6378137|298.257223563|0|9054
D1154|World Geodetic System 1984 (G1150);World_Geodetic_System_1984_(G1150)|6378137|298.257223563|0|9055
D1155|World Geodetic System 1984 (G1674);World_Geodetic_System_1984_(G1674)|6378137|298.257223563|0|9056
D1156|World Geodetic System 1984 (G1762);World_Geodetic_System_1984_(G1762)|6378137|298.257223563|0|9057
D1157|Parametry Zemli 1990.02;Parametry_Zemli_1990.02|6378136|298.257839303|0|9474
D1158|Parametry Zemli 1990.11;Parametry_Zemli_1990.11|6378136|298.257839303|0|9475
D1159|Geodezicheskaya Sistema Koordinat 2011;Geodezicheskaya_Sistema_Koordinat_2011|6378136.5|298.2564151|0|7683
D1160|Kyrgyzstan Geodetic Datum 2006;D_Kyrgyz_Republic_2006|6378137|298.257222101|0|7686
D1165|International Terrestrial Reference Frame 2014;International_Terrestrial_Reference_Frame_2014|6378137|298.257222101|0|9000
D1166|World Geodetic System 1984 (Transit);World_Geodetic_System_1984_(Transit)|6378137|298.257223563|0|8888
D1167|Bulgaria Geodetic System 2005;Bulgaria_Geodetic_System_2005|6378137|298.257222101|0|7798
D1168|Geocentric Datum of Australia 2020;GDA2020|6378137|298.257222101|0|7844
D1173|St. Helena Tritan;St_Helena_Tritan|6378137|298.257223563|0|7881
D1174|St. Helena Geodetic Datum 2015;St_Helena_Geodetic_Datum_2015|6378137|298.257222101|0|7886
D1178|European Terrestrial Reference Frame 1989;D_ETRF_1989|6378137|298.257222101|0|9059
D1179|European Terrestrial Reference Frame 1990;European_Terrestrial_Reference_Frame_1990|6378137|298.257222101|0|9060
D1180|European Terrestrial Reference Frame 1991;European_Terrestrial_Reference_Frame_1991|6378137|298.257222101|0|9061
D1181|European Terrestrial Reference Frame 1992;European_Terrestrial_Reference_Frame_1992|6378137|298.257222101|0|9062
D1182|European Terrestrial Reference Frame 1993;European_Terrestrial_Reference_Frame_1993|6378137|298.257222101|0|9063
D1183|European Terrestrial Reference Frame 1994;European_Terrestrial_Reference_Frame_1994|6378137|298.257222101|0|9064
D1184|European Terrestrial Reference Frame 1996;European_Terrestrial_Reference_Frame_1996|6378137|298.257222101|0|9065
D1185|European Terrestrial Reference Frame 1997;European_Terrestrial_Reference_Frame_1997|6378137|298.257222101|0|9066
D1186|European Terrestrial Reference Frame 2000;European_Terrestrial_Reference_Frame_2000|6378137|298.257222101|0|9067
D1187|Islands Net 2016;Islands_Net_2016|6378137|298.257222101|0|8086
D1188|Gusterberg (Ferro);Gusterberg_(Ferro)|6376045|310|-17.6666666666667|8042
D1189|St. Stephen (Ferro);St._Stephen_(Ferro)|6376045|310|-17.6666666666667|8043
D1191|IGS14|6378137|298.257222101|0|9019
D1192|North American Datum of 1983 (CSRS96);North_American_Datum_of_1983_(CSRS96)|6378137|298.257222101|0|8232
D1193|North American Datum of 1983 (CSRS) version 2;North_American_Datum_of_1983_(CSRS)_version_2|6378137|298.257222101|0|8237
D1194|North American Datum of 1983 (CSRS) version 3;North_American_Datum_of_1983_(CSRS)_version_3|6378137|298.257222101|0|8240
D1195|North American Datum of 1983 (CSRS) version 4;North_American_Datum_of_1983_(CSRS)_version_4|6378137|298.257222101|0|8246
D1196|North American Datum of 1983 (CSRS) version 5;North_American_Datum_of_1983_(CSRS)_version_5|6378137|298.257222101|0|8249
D1197|North American Datum of 1983 (CSRS) version 6;North_American_Datum_of_1983_(CSRS)_version_6|6378137|298.257222101|0|8252
D1198|North American Datum of 1983 (CSRS) version 7;North_American_Datum_of_1983_(CSRS)_version_7|6378137|298.257222101|0|8255
D1201|System of the Unified Trigonometrical Cadastral Network [JTSK03];S-JTSK_[JTSK03]|6377397.155|299.1528128|0|8351
D1204|European Terrestrial Reference Frame 2005;European_Terrestrial_Reference_Frame_2005|6378137|298.257222101|0|9068
D1206|European Terrestrial Reference Frame 2014;European_Terrestrial_Reference_Frame_2014|6378137|298.257222101|0|9069
D1207|Macao 1920;Macao_1920|6378388|297|0|8428
D1208|Macao Geodetic Datum 2008;D_MACAO_2008|6378137|298.257222101|0|8431
D1209|Hong Kong Geodetic;Hong_Kong_Geodetic|6378137|298.257222101|0|8427
D1211|NAD83 (Federal Base Network);NAD_1983_(Federal_Base_Network)|6378137|298.257222101|0|8860
D1212|NAD83 (High Accuracy Reference Network - Corrected);NAD_1983_(High_Accuracy_Reference_Network-Corrected)|6378137|298.257222101|0|8545
D1214|Serbian Spatial Reference System 2000;Serbian_Spatial_Reference_System_2000|6378137|298.257222101|0|8685
D1217|Camacupa 2015;Camacupa_2015|6378249.145|293.465|0|8694
D1218|MOMRA Terrestrial Reference Frame 2000;MOMRA_Terrestrial_Reference_Frame_2000|6378137|298.257222101|0|8818
D1220|Reference System de Angola 2013;Reference_System_de_Angola_2013|6378137|298.257222101|0|8699
D1221|North American Datum of 1983 (MARP00);D_NAD_1983_MARP00|6378137|298.257222101|0|9072
D1223|Reseau Geodesique de Wallis et Futuna 1996;Reseau_Geodesique_de_Wallis_et_Futuna_1996|6378137|298.257222101|0|8900
D1225|CR-SIRGAS|6378137|298.257222101|0|8907
D1227|SIRGAS Continuously Operating Network DGF00P01;SIRGAS_Continuously_Operating_Network_DGF00P01|6378137|298.257222101|0|8972
D1228|SIRGAS Continuously Operating Network DGF01P01;SIRGAS_Continuously_Operating_Network_DGF01P01|6378137|298.257222101|0|8973
D1229|SIRGAS Continuously Operating Network DGF01P02;SIRGAS_Continuously_Operating_Network_DGF01P02|6378137|298.257222101|0|8974
D1230|SIRGAS Continuously Operating Network DGF02P01;SIRGAS_Continuously_Operating_Network_DGF02P01|6378137|298.257222101|0|8975
D1231|SIRGAS Continuously Operating Network DGF04P01;SIRGAS_Continuously_Operating_Network_DGF04P01|6378137|298.257222101|0|8976
D1232|SIRGAS Continuously Operating Network DGF05P01;SIRGAS_Continuously_Operating_Network_DGF05P01|6378137|298.257222101|0|8977
D1233|SIRGAS Continuously Operating Network DGF06P01;SIRGAS_Continuously_Operating_Network_DGF06P01|6378137|298.257222101|0|8978
D1234|SIRGAS Continuously Operating Network DGF07P01;SIRGAS_Continuously_Operating_Network_DGF07P01|6378137|298.257222101|0|8979
D1235|SIRGAS Continuously Operating Network DGF08P01;SIRGAS_Continuously_Operating_Network_DGF08P01|6378137|298.257222101|0|8980
D1236|SIRGAS Continuously Operating Network SIR09P01;SIRGAS_Continuously_Operating_Network_SIR09P01|6378137|298.257222101|0|8981
D1237|SIRGAS Continuously Operating Network SIR10P01;SIRGAS_Continuously_Operating_Network_SIR10P01|6378137|298.257222101|0|8982
D1238|SIRGAS Continuously Operating Network SIR11P01;SIRGAS_Continuously_Operating_Network_SIR11P01|6378137|298.257222101|0|8983
D1239|SIRGAS Continuously Operating Network SIR13P01;SIRGAS_Continuously_Operating_Network_SIR13P01|6378137|298.257222101|0|8984
D1240|SIRGAS Continuously Operating Network SIR14P01;SIRGAS_Continuously_Operating_Network_SIR14P01|6378137|298.257222101|0|8985
D1241|SIRGAS Continuously Operating Network SIR15P01;SIRGAS_Continuously_Operating_Network_SIR15P01|6378137|298.257222101|0|8986
D1242|SIRGAS Continuously Operating Network SIR17P01;SIRGAS_Continuously_Operating_Network_SIR17P01|6378137|298.257222101|0|8987
D1243|SIRGAS-Chile realization 2 epoch 2010;SIRGAS-Chile_realization_2_epoch_2010|6378137|298.257222101|0|8949
D1244|IGS97|6378137|298.257222101|0|9003
D1245|IGS00|6378137|298.257222101|0|9006
D1246|IGb00|6378137|298.257222101|0|9009
D1247|IGS05|6378137|298.257222101|0|9012
D1248|IGb08|6378137|298.257222101|0|9017
D1249|North American Datum of 1983 (PACP00);D_NAD_1983_PACP00|6378137|298.257222101|0|9075
D1251|Kosovo Reference System 2001;Kosovo_Reference_System_2001|6378137|298.257222101|0|9140
D1252|SIRGAS-Chile realization 3 epoch 2013;SIRGAS-Chile_realization_3_epoch_2013|6378137|298.257222101|0|9148
D1253|SIRGAS-Chile realization 4 epoch 2016;SIRGAS-Chile_realization_4_epoch_2016|6378137|298.257222101|0|9153
D1254|SIRGAS-Chile;D_SIRGAS-Chile|6378137|298.257222101|0|9184
D1257|Tapi Aike;Tapi_Aike|6378388|297|0|9248
D1258|Ministerio de Marina Norte;Ministerio_de_Marina_Norte|6378388|297|0|9251
D1259|Ministerio de Marina Sur;Ministerio_de_Marina_Sur|6378388|297|0|9253
D1263|Oman National Geodetic Datum 2017;Oman_National_Geodetic_Datum_2017|6378137|298.257222101|0|9294
D1264|HS2 Intermediate Reference Frame;HS2_Intermediate_Reference_Frame|6378137|298.257222101|0|9299
D1266|TPEN11 Intermediate Reference Frame;TPEN11_Intermediate_Reference_Frame|6378137|298.257222101|0|9364
D1268|Kingdom of Saudi Arabia Geodetic Reference Frame 2017;Kingdom_of_Saudi_Arabia_Geodetic_Reference_Frame_2017|6378137|298.257222101|0|9333
D1271|MML07 Intermediate Reference Frame;MML07_Intermediate_Reference_Frame|6378137|298.257222101|0|9372
D1272|IGb14|6378137|298.257222101|0|9380
D1273|AbInvA96_2020 Intermediate Reference Frame;AbInvA96_2020_Intermediate_Reference_Frame|6378137|298.257222101|0|9384
D1286|Pico de las Nieves 1968;Pico_de_las_Nieves_1968|6378388|297|0|9403
D1289|GBK19 Intermediate Reference Frame;GBK19_Intermediate_Reference_Frame|6378137|298.257222101|0|9453
D1291|Australian Terrestrial Reference Frame 2014;Australian_Terrestrial_Reference_Frame_2014|6378137|298.257222101|0|9309
D1293|Sistem Referensi Geospasial Indonesia 2013;Sistem_Referensi_Geospasial_Indonesia_2013|6378137|298.257223563|0|9470
D1295|Lyon Turin Ferroviaire 2004;Lyon_Turin_Ferroviaire_2004|6378137|298.257222101|0|9547
D1304|Red Geodesica Para Mineria en Chile;Red_Geodesica_Para_Mineria_en_Chile|6378137|298.257222101|0|9696
D1305|ETRF2000 Poland|6378137|298.257222101|0|9702
D1308|EOS21 Intermediate Reference Frame|6378137|298.257222101|0|9739
D1309|World Geodetic System 1984 (G2139)|6378137|298.257223563|0|9755
D1310|ECML14_NB Intermediate Reference Frame|6378137|298.257222101|0|9758
D1311|EWR2 Intermediate Reference Frame|6378137|298.257222101|0|9763
D1312|Reseau Geodesique Francais 1993 v2|6378137|298.257222101|0|9777
D1313|Reseau Geodesique Francais 1993 v2b|6378137|298.257222101|0|9782
D1314|MRH21 Intermediate Reference Frame|6378137|298.257222101|0|9866
D1315|MOLDOR11 Intermediate Reference Frame|6378137|298.257222101|0|9871
D1317|HULLEE13 Intermediate Reference Frame|6378137|298.257222101|0|9964
D1319|EBBWV14 Intermediate Reference Frame|6378137|298.257222101|0|9939
D1320|SCM22 Intermediate Reference Frame|6378137|298.257222101|0|9969
D1321|FNL22 Intermediate Reference Frame|6378137|298.257222101|0|9974
D1322|International Terrestrial Reference Frame 2020|6378137|298.257222101|0|9990
D1324|MWC18 Intermediate Reference Frame|6378137|298.257222101|0|20033
D1327|SIRGAS-Chile realization 5 epoch 2021|6378137|298.257222101|0|20041
D6001|Not specified (based on Airy 1830 ellipsoid);D_Airy_1830|6377563.396|299.3249646|0|4001
D6002|Not specified (based on Airy Modified 1849 ellipsoid);D_Airy_Modified|6377340.189|299.3249646|0|4002
D6003|Not specified (based on Australian National Spheroid);D_Australian|6378160|298.25|0|4003
D6004|Not specified (based on Bessel 1841 ellipsoid);D_Bessel_1841|6377397.155|299.1528128|0|4004
D6005|Not specified (based on Bessel Modified ellipsoid);D_Bessel_Modified|6377492.018|299.1528128|0|4005
D6006|Not specified (based on Bessel Namibia ellipsoid);D_Bessel_Namibia|6377483.86528042|299.1528128|0|4006
D6007|Not specified (based on Clarke 1858 ellipsoid);D_Clarke_1858|6378293.64520876|294.260676369261|0|4007
D6008|Not specified (based on Clarke 1866 ellipsoid);D_Clarke_1866|6378206.4|294.978698213898|0|4008
D6009|Not specified (based on Clarke 1866 Michigan ellipsoid);D_Clarke_1866_Michigan|6378450.0475489|294.978697164677|0|4009
D6010|Not specified (based on Clarke 1880 (Benoit) ellipsoid);D_Clarke_1880_Benoit|6378300.789|293.466315538981|0|4010
D6011|Not specified (based on Clarke 1880 (IGN) ellipsoid);D_Clarke_1880_IGN|6378249.2|293.466021293627|0|4011
D6012|Not specified (based on Clarke 1880 (RGS) ellipsoid);D_Clarke_1880_RGS|6378249.145|293.465|0|4012
D6013|Not specified (based on Clarke 1880 (Arc) ellipsoid);D_Clarke_1880_Arc|6378249.145|293.4663077|0|4013
D6014|Not specified (based on Clarke 1880 (SGA 1922) ellipsoid);D_Clarke_1880_SGA|6378249.2|293.46598|0|4014
D6015|Not specified (based on Everest 1830 (1937 Adjustment) ellipsoid);D_Everest_Adj_1937|6377276.345|300.8017|0|4015
D6016|Not specified (based on Everest 1830 (1967 Definition) ellipsoid);D_Everest_Def_1967|6377298.556|300.8017|0|4016
D6018|Not specified (based on Everest 1830 Modified ellipsoid);D_Everest_Modified|6377304.063|300.8017|0|4018
D6019|Not specified (based on GRS 1980 ellipsoid);D_GRS_1980|6378137|298.257222101|0|4019
D6020|Not specified (based on Helmert 1906 ellipsoid);D_Helmert_1906|6378200|298.3|0|4020
D6021|Not specified (based on Indonesian National Spheroid);D_Indonesian|6378160|298.247|0|4021
D6022|Not specified (based on International 1924 ellipsoid);D_International_1924|6378388|297|0|4022
D6024|Not specified (based on Krassowsky 1940 ellipsoid);D_Krasovsky_1940|6378245|298.3|0|4024
D6025|Not specified (based on NWL 9D ellipsoid);D_NWL_9D|6378145|298.25|0|4025
D6027|Not specified (based on Plessis 1817 ellipsoid);D_Plessis_1817|6376523|308.64|0|4027
D6028|Not specified (based on Struve 1860 ellipsoid);D_Struve_1860|6378298.3|294.73|0|4028
D6029|Not specified (based on War Office ellipsoid);D_War_Office|6378300|296|0|4029
D6030|Not specified (based on WGS 84 ellipsoid)|6378137|298.257223563|0|4030
D6031|Not specified (based on GEM 10C ellipsoid);D_GEM_10C|6378137|298.257223563|0|4031
D6032|Not specified (based on OSU86F ellipsoid);D_OSU_86F|6378136.2|298.257223563|0|4032
D6033|Not specified (based on OSU91A ellipsoid);D_OSU_91A|6378136.3|298.257223563|0|4033
D6034|Not specified (based on Clarke 1880 ellipsoid);D_Clarke_1880|6378249.14480801|293.466307655636|0|4034
D6035|Not specified (based on Authalic Sphere);D_Sphere|6371000|0|0|4035
D6036|Not specified (based on GRS 1967 ellipsoid);D_GRS_1967|6378160|298.247167427|0|4036
D6041|Not specified (based on Average Terrestrial System 1977 ellipsoid)|6378135|298.257|0|4041
D6042|Not specified (based on Everest (1830 Definition) ellipsoid);D_Everest_1830|6377299.36559538|300.801725543355|0|4042
D6043|Not specified (based on WGS 72 ellipsoid)|6378135|298.26|0|4043
D6044|Not specified (based on Everest 1830 (1962 Definition) ellipsoid);D_Everest_Def_1962|6377301.243|300.8017255|0|4044
D6045|Not specified (based on Everest 1830 (1975 Definition) ellipsoid);D_Everest_Def_1975|6377299.151|300.8017255|0|4045
D6047|Not specified (based on GRS 1980 Authalic Sphere);D_Sphere_GRS_1980_Authalic|6371007|0|0|4047
D6052|Not specified (based on Clarke 1866 Authalic Sphere);D_Sphere_Clarke_1866_Authalic|6370997|0|0|4052
D6053|Not specified (based on International 1924 Authalic Sphere);D_Sphere_International_1924_Authalic|6371228|0|0|4053
D6054|Not specified (based on Hughes 1980 ellipsoid);D_Hughes_1980|6378273|298.279411123064|0|4054
D6055|Popular Visualisation Datum;D_WGS_1984_Major_Auxiliary_Sphere|6378137|0|0|4055
D6120|Greek;D_Greek|6377397.155|299.1528128|0|4120
D6121|Greek Geodetic Reference System 1987;D_GGRS_1987|6378137|298.257222101|0|4121
D6122|Average Terrestrial System 1977;D_ATS_1977|6378135|298.257|0|4122
D6123|Kartastokoordinaattijarjestelma (1966);D_KKJ|6378388|297|0|4123
D6124|Rikets koordinatsystem 1990;D_RT_1990|6377397.155|299.1528128|0|4124
D6125|Samboja;D_Samboja|6377397.155|299.1528128|0|4125
D6126|Lithuania 1994 (ETRS89);D_Lithuania_1994|6378137|298.257222101|0|4669
D6127|Tete;D_Tete|6378206.4|294.978698213898|0|4127
D6128|Madzansua;D_Madzansua|6378206.4|294.978698213898|0|4128
D6129|Observatario;D_Observatario|6378206.4|294.978698213898|0|4129
D6130|Moznet (ITRF94);D_Moznet|6378137|298.257223563|0|4130
D6131|Indian 1960;D_Indian_1960|6377276.345|300.8017|0|4131
D6132|Final Datum 1958;D_FD_1958|6378249.145|293.465|0|4132
D6133|Estonia 1992;D_Estonia_1992|6378137|298.257222101|0|4133
D6134|PDO Survey Datum 1993;D_PDO_1993|6378249.145|293.465|0|4134
D6135|Old Hawaiian;D_Old_Hawaiian|6378206.4|294.978698213898|0|4135
D6136|St. Lawrence Island;D_St_Lawrence_Island|6378206.4|294.978698213898|0|4136
D6137|St. Paul Island;D_St_Paul_Island|6378206.4|294.978698213898|0|4137
D6138|St. George Island;D_St_George_Island|6378206.4|294.978698213898|0|4138
D6139|Puerto Rico;D_Puerto_Rico|6378206.4|294.978698213898|0|4139
D6140|NAD83 Canadian Spatial Reference System;D_North_American_1983_CSRS|6378137|298.257222101|0|4617
D6141|Israel 1993;D_Israel|6378137|298.257222101|0|4141
D6142|Locodjo 1965;D_Locodjo_1965|6378249.145|293.465|0|4142
D6143|Abidjan 1987;D_Abidjan_1987|6378249.145|293.465|0|4143
D6144|Kalianpur 1937;D_Kalianpur_1937|6377276.345|300.8017|0|4144
D6145|Kalianpur 1962;D_Kalianpur_1962|6377301.243|300.8017255|0|4145
D6146|Kalianpur 1975;D_Kalianpur_1975|6377299.151|300.8017255|0|4146
D6147|Hanoi 1972;D_Hanoi_1972|6378245|298.3|0|4147
D6148|Hartebeesthoek94;D_Hartebeesthoek_1994|6378137|298.257223563|0|4148
D6149|CH1903;D_CH1903|6377397.155|299.1528128|0|4149
D6150|CH1903+;D_CH1903+|6377397.155|299.1528128|0|4150
D6151|Swiss Terrestrial Reference System 1995;D_Swiss_TRF_1995|6378137|298.257222101|0|4151
D6152|NAD83 (High Accuracy Reference Network);D_North_American_1983_HARN|6378137|298.257222101|0|4152
D6153|Rassadiran;D_Rassadiran|6378388|297|0|4153
D6154|European Datum 1950(1977);D_European_1950_ED77|6378388|297|0|4154
D6155|Dabola 1981;D_Dabola_1981|6378249.2|293.466021293627|0|4155
D6156|System of the Unified Trigonometrical Cadastral Network;D_S_JTSK|6377397.155|299.1528128|0|4156
D6157|Mount Dillon;D_Mount_Dillon|6378293.64520876|294.260676369261|0|4157
D6158|Naparima 1955;D_Naparima_1955|6378388|297|0|4158
D6159|European Libyan Datum 1979;D_European_Libyan_1979|6378388|297|0|4159
D6160|Chos Malal 1914;D_Chos_Malal_1914|6378388|297|0|4160
D6161|Pampa del Castillo;D_Pampa_del_Castillo|6378388|297|0|4161
D6162|Korean Datum 1985;D_Korean_Datum_1985|6377397.155|299.1528128|0|4162
D6163|Yemen National Geodetic Network 1996;D_Yemen_NGN_1996|6378137|298.257223563|0|4163
D6164|South Yemen;D_South_Yemen|6378245|298.3|0|4164
D6165|Bissau;D_Bissau|6378388|297|0|4165
D6166|Korean Datum 1995;D_Korean_Datum_1995|6378137|298.257223563|0|4166
D6167|New Zealand Geodetic Datum 2000;D_NZGD_2000|6378137|298.257222101|0|4167
D6168|Accra;D_Accra|6378300|296|0|4168
D6169|American Samoa 1962;D_American_Samoa_1962|6378206.4|294.978698213898|0|4169
D6170|Sistema de Referencia Geocentrico para America del Sur 1995;D_SIRGAS|6378137|298.257222101|0|4170
D6171|Reseau Geodesique Francais 1993 v1;D_RGF_1993|6378137|298.257222101|0|4171
D6172|Posiciones Geodesicas Argentinas;D_POSGAR|6378137|298.257222101|0|4172
D6173|IRENET95;D_IRENET95|6378137|298.257222101|0|4173
D6174|Sierra Leone Colony 1924;D_Sierra_Leone_1924|6378300|296|0|4174
D6175|Sierra Leone 1968;D_Sierra_Leone_1968|6378249.145|293.465|0|4175
D6176|Australian Antarctic Datum 1998;D_Australian_Antarctic_1998|6378137|298.257222101|0|4176
D6178|Pulkovo 1942(83);D_Pulkovo_1942_Adj_1983|6378245|298.3|0|4178
D6179|Pulkovo 1942(58);D_Pulkovo_1942_Adj_1958|6378245|298.3|0|4179
D6180|Estonia 1997;D_Estonia_1997|6378137|298.257222101|0|4180
D6181|Luxembourg Reference Frame;D_Luxembourg_Reference_Frame|6378388|297|0|4181
D6182|Azores Occidental Islands 1939;D_Azores_Occidental_Islands_1939|6378388|297|0|4182
D6183|Azores Central Islands 1948;D_Azores_Central_Islands_1948|6378388|297|0|4183
D6184|Azores Oriental Islands 1940;D_Azores_Oriental_Islands_1940|6378388|297|0|4184
D6185|Madeira 1936;D_Madeira_1936|6378388|297|0|4185
D6188|OSNI 1952;D_OSNI_1952|6377563.396|299.3249646|0|4188
D6189|Red Geodesica Venezolana;D_REGVEN|6378137|298.257222101|0|4189
D6190|Posiciones Geodesicas Argentinas 1998;D_POSGAR_1998|6378137|298.257222101|0|4190
D6191|Albanian 1987;D_Albanian_1987|6378245|298.3|0|4191
D6192|Douala 1948;D_Douala_1948|6378388|297|0|4192
D6193|Manoca 1962;D_Manoca_1962|6378249.2|293.466021293627|0|4193
D6194|Qornoq 1927;D_Qornoq_1927|6378388|297|0|4194
D6195|Scoresbysund 1952;D_Scoresbysund_1952|6378388|297|0|4195
D6196|Ammassalik 1958;D_Ammassalik_1958|6378388|297|0|4196
D6197|Garoua;D_Garoua|6378249.145|293.465|0|4197
D6198|Kousseri;D_Kousseri|6378249.145|293.465|0|4198
D6199|Egypt 1930;D_Egypt_1930|6378388|297|0|4199
D6200|Pulkovo 1995;D_Pulkovo_1995|6378245|298.3|0|4200
D6201|Adindan;D_Adindan|6378249.145|293.465|0|4201
D6202|Australian Geodetic Datum 1966;D_Australian_1966|6378160|298.25|0|4202
D6203|Australian Geodetic Datum 1984;D_Australian_1984|6378160|298.25|0|4203
D6204|Ain el Abd 1970;D_Ain_el_Abd_1970|6378388|297|0|4204
D6205|Afgooye;D_Afgooye|6378245|298.3|0|4205
D6206|Agadez;D_Agadez|6378249.2|293.466021293627|0|4206
D6207|Lisbon 1937;D_Lisbon|6378388|297|0|4207
D6208|Aratu;D_Aratu|6378388|297|0|4208
D6209|Arc 1950;D_Arc_1950|6378249.145|293.4663077|0|4209
D6210|Arc 1960;D_Arc_1960|6378249.145|293.465|0|4210
D6211|Batavia;D_Batavia|6377397.155|299.1528128|0|4211
D6212|Barbados 1938;D_Barbados_1938|6378249.145|293.465|0|4212
D6213|Beduaram;D_Beduaram|6378249.2|293.466021293627|0|4213
D6214|Beijing 1954;D_Beijing_1954|6378245|298.3|0|4214
D6215|Reseau National Belge 1950;D_Belge_1950|6378388|297|0|4215
D6216|Bermuda 1957;D_Bermuda_1957|6378206.4|294.978698213898|0|4216
D6218|Bogota 1975;D_Bogota|6378388|297|0|4218
D6219|Bukit Rimpah;D_Bukit_Rimpah|6377397.155|299.1528128|0|4219
D6220|Camacupa 1948;D_Camacupa|6378249.145|293.465|0|4220
D6221|Campo Inchauspe;D_Campo_Inchauspe|6378388|297|0|4221
D6222|Cape;D_Cape|6378249.145|293.4663077|0|4222
D6223|Carthage;D_Carthage|6378249.2|293.466021293627|0|4223
D6224|Chua;D_Chua|6378388|297|0|4224
D6225|Corrego Alegre 1970-72;D_Corrego_Alegre|6378388|297|0|4225
D6226|Cote d'Ivoire;D_Cote_d_Ivoire|6378249.2|293.466021293627|0|4226
D6227|Deir ez Zor;D_Deir_ez_Zor|6378249.2|293.466021293627|0|4227
D6228|Douala;D_Douala|6378249.2|293.466021293627|0|4228
D6229|Egypt 1907;D_Egypt_1907|6378200|298.3|0|4229
D6230|European Datum 1950;D_European_1950|6378388|297|0|4230
D6231|European Datum 1987;D_European_1987|6378388|297|0|4231
D6232|Fahud;D_Fahud|6378249.145|293.465|0|4232
D6233|Gandajika 1970;D_Gandajika_1970|6378388|297|0|4233
D6234|Garoua;D_Garoua|6378249.2|293.466021293627|0|4234
D6235|Guyane Francaise;D_Guyane_Francaise|6378388|297|0|4235
D6236|Hu Tzu Shan 1950;D_Hu_Tzu_Shan|6378388|297|0|4236
D6237|Hungarian Datum 1972;D_Hungarian_1972|6378160|298.247167427|0|4237
D6238|Indonesian Datum 1974;D_Indonesian_1974|6378160|298.247|0|4238
D6239|Indian 1954;D_Indian_1954|6377276.345|300.8017|0|4239
D6240|Indian 1975;D_Indian_1975|6377276.345|300.8017|0|4240
D6241|Jamaica 1875;D_Jamaica_1875|6378249.14480801|293.466307655636|0|4241
D6242|Jamaica 1969;D_Jamaica_1969|6378206.4|294.978698213898|0|4242
D6243|Kalianpur 1880;D_Kalianpur_1880|6377299.36559538|300.801725543355|0|4243
D6244|Kandawala;D_Kandawala|6377276.345|300.8017|0|4244
D6245|Kertau 1968;D_Kertau|6377304.063|300.8017|0|4245
D6246|Kuwait Oil Company;D_Kuwait_Oil_Company|6378249.145|293.465|0|4246
D6247|La Canoa;D_La_Canoa|6378388|297|0|4247
D6248|Provisional South American Datum 1956;D_Provisional_S_American_1956|6378388|297|0|4248
D6249|Lake;D_Lake|6378388|297|0|4249
D6250|Leigon;D_Leigon|6378249.145|293.465|0|4250
D6251|Liberia 1964;D_Liberia_1964|6378249.145|293.465|0|4251
D6252|Lome;D_Lome|6378249.2|293.466021293627|0|4252
D6253|Luzon 1911;D_Luzon_1911|6378206.4|294.978698213898|0|4253
D6254|Hito XVIII 1963;D_Hito_XVIII_1963|6378388|297|0|4254
D6255|Herat North;D_Herat_North|6378388|297|0|4255
D6256|Mahe 1971;D_Mahe_1971|6378249.145|293.465|0|4256
D6257|Makassar;D_Makassar|6377397.155|299.1528128|0|4257
D6258|European Terrestrial Reference System 1989;D_ETRS_1989|6378137|298.257222101|0|4258
D6259|Malongo 1987;D_Malongo_1987|6378388|297|0|4259
D6260|Manoca;D_Manoca|6378249.145|293.465|0|4260
D6261|Merchich;D_Merchich|6378249.2|293.466021293627|0|4261
D6262|Massawa;D_Massawa|6377397.155|299.1528128|0|4262
D6263|Minna;D_Minna|6378249.145|293.465|0|4263
D6264|Mhast;D_Mhast|6378388|297|0|4264
D6265|Monte Mario;D_Monte_Mario|6378388|297|0|4265
D6266|M'poraloko;D_Mporaloko|6378249.2|293.466021293627|0|4266
D6267|North American Datum 1927;D_North_American_1927|6378206.4|294.978698213898|0|4267
D6268|NAD27 Michigan;D_North_American_Michigan|6378450.0475489|294.978697164677|0|4268
D6269|North American Datum 1983;D_North_American_1983|6378137|298.257222101|0|4269
D6270|Nahrwan 1967;D_Nahrwan_1967|6378249.145|293.465|0|4270
D6271|Naparima 1972;D_Naparima_1972|6378388|297|0|4271
D6272|New Zealand Geodetic Datum 1949;D_New_Zealand_1949|6378388|297|0|4272
D6273|NGO 1948;D_NGO_1948|6377492.018|299.1528128|0|4273
D6274|Datum 73;D_Datum_73|6378388|297|0|4274
D6275|Nouvelle Triangulation Francaise;D_NTF|6378249.2|293.466021293627|0|4275
D6276|NSWC 9Z-2;D_NSWC_9Z_2|6378145|298.25|0|4276
D6277|Ordnance Survey of Great Britain 1936;D_OSGB_1936|6377563.396|299.3249646|0|4277
D6278|OSGB 1970 (SN);D_OSGB_1970_SN|6377563.396|299.3249646|0|4278
D6279|OS (SN) 1980;D_OS_SN_1980|6377563.396|299.3249646|0|4279
D6280|Padang 1884;D_Padang_1884|6377397.155|299.1528128|0|4280
D6281|Palestine 1923;D_Palestine_1923|6378300.789|293.466315538981|0|4281
D6282|Congo 1960 Pointe Noire;D_Pointe_Noire|6378249.2|293.466021293627|0|4282
D6283|Geocentric Datum of Australia 1994;D_GDA_1994|6378137|298.257222101|0|4283
D6284|Pulkovo 1942;D_Pulkovo_1942|6378245|298.3|0|4284
D6285|Qatar 1974;D_Qatar|6378388|297|0|4285
D6286|Qatar 1948;D_Qatar_1948|6378200|298.3|0|4286
D6287|Qornoq;D_Qornoq|6378388|297|0|4287
D6288|Loma Quintana;D_Loma_Quintana|6378388|297|0|4288
D6289|Amersfoort;D_Amersfoort|6377397.155|299.1528128|0|4289
D6291|South American Datum 1969;D_South_American_1969|6378160|298.247167427|0|4291
D6292|Sapper Hill 1943;D_Sapper_Hill_1943|6378388|297|0|4292
D6293|Schwarzeck;D_Schwarzeck|6377483.86528042|299.1528128|0|4293
D6294|Segora;D_Segora|6377397.155|299.1528128|0|4294
D6295|Serindung;D_Serindung|6377397.155|299.1528128|0|4295
D6296|Sudan;D_Sudan|6378249.2|293.466021293627|0|4296
D6297|Tananarive 1925;D_Tananarive_1925|6378388|297|0|4297
D6298|Timbalai 1948;D_Timbalai_1948|6377298.556|300.8017|0|4298
D6299|TM65;D_TM65|6377340.189|299.3249646|0|4299
D6300|Geodetic Datum of 1965;D_TM75|6377340.189|299.3249646|0|4300
D6301|Tokyo;D_Tokyo|6377397.155|299.1528128|0|4301
D6302|Trinidad 1903;D_Trinidad_1903|6378293.64520876|294.260676369261|0|4302
D6303|Trucial Coast 1948;D_Trucial_Coast_1948|6378200|298.3|0|4303
D6304|Voirol 1875;D_Voirol_1875|6378249.2|293.466021293627|0|4304
D6306|Bern 1938;D_Bern_1938|6377397.155|299.1528128|0|4306
D6307|Nord Sahara 1959;D_Nord_Sahara_1959|6378249.145|293.465|0|4307
D6308|Stockholm 1938;D_Stockholm_1938|6377397.155|299.1528128|0|4308
D6309|Yacare;D_Yacare|6378388|297|0|4309
D6310|Yoff;D_Yoff|6378249.2|293.466021293627|0|4310
D6311|Zanderij;D_Zanderij|6378388|297|0|4311
D6312|Militar-Geographische Institut;D_MGI|6377397.155|299.1528128|0|4312
D6313|Reseau National Belge 1972;D_Belge_1972|6378388|297|0|4313
D6314|Deutsches Hauptdreiecksnetz;D_Deutsches_Hauptdreiecksnetz|6377397.155|299.1528128|0|4314
D6315|Conakry 1905;D_Conakry_1905|6378249.2|293.466021293627|0|4315
D6316|Dealul Piscului 1930;D_Dealul_Piscului_1933|6378388|297|0|4316
D6317|Dealul Piscului 1970;D_Dealul_Piscului_1970|6378245|298.3|0|4317
D6318|National Geodetic Network;D_NGN|6378137|298.257223563|0|4318
D6319|Kuwait Utility;D_Kuwait_Utility|6378137|298.257222101|0|4319
D6322|World Geodetic System 1972;D_WGS_1972|6378135|298.26|0|4322
D6324|WGS 72 Transit Broadcast Ephemeris;D_WGS_1972_BE|6378135|298.26|0|4324
D6326|World Geodetic System 1984;D_WGS_1984|6378137|298.257223563|0|4326
D6600|Anguilla 1957;D_Anguilla_1957|6378249.145|293.465|0|4600
D6601|Antigua 1943;D_Antigua_1943|6378249.145|293.465|0|4601
D6602|Dominica 1945;D_Dominica_1945|6378249.145|293.465|0|4602
D6603|Grenada 1953;D_Grenada_1953|6378249.145|293.465|0|4603
D6604|Montserrat 1958;D_Montserrat_1958|6378249.145|293.465|0|4604
D6605|St. Kitts 1955;D_St_Kitts_1955|6378249.145|293.465|0|4605
D6606|St. Lucia 1955;D_St_Lucia_1955|6378249.145|293.465|0|4606
D6607|St. Vincent 1945;D_St_Vincent_1945|6378249.145|293.465|0|4607
D6608|North American Datum 1927 (1976);D_NAD_1927_Definition_1976|6378206.4|294.978698213898|0|4608
D6609|North American Datum 1927 (CGQ77);D_NAD_1927_CGQ77|6378206.4|294.978698213898|0|4609
D6610|Xian 1980;D_Xian_1980|6378140|298.257|0|4610
D6611|Hong Kong 1980;D_Hong_Kong_1980|6378388|297|0|4611
D6612|Japanese Geodetic Datum 2000;D_JGD_2000|6378137|298.257222101|0|4612
D6613|Gunung Segara;D_Gunung_Segara|6377397.155|299.1528128|0|4613
D6614|Qatar National Datum 1995;D_QND_1995|6378388|297|0|4614
D6615|Porto Santo 1936;D_Porto_Santo_1936|6378388|297|0|4615
D6616|Selvagem Grande;D_Selvagem_Grande_1938|6378388|297|0|4616
D6618|South American Datum 1969;D_South_American_1969|6378160|298.25|0|4618
D6619|SWEREF99;D_SWEREF99|6378137|298.257222101|0|4619
D6620|Point 58;D_Point_58|6378249.145|293.465|0|4620
D6621|Fort Marigot;D_Fort_Marigot|6378388|297|0|4621
D6622|Guadeloupe 1948;D_Sainte_Anne|6378388|297|0|4622
D6623|Centre Spatial Guyanais 1967;D_CSG_1967|6378388|297|0|4623
D6624|Reseau Geodesique Francais Guyane 1995;D_RGFG_1995|6378137|298.257222101|0|4624
D6625|Martinique 1938;D_Fort_Desaix|6378388|297|0|4625
D6626|Reunion 1947;D_Reunion_1947|6378388|297|0|4626
D6627|Reseau Geodesique de la Reunion 1992;D_RGR_1992|6378137|298.257222101|0|4627
D6628|Tahiti 52;D_Tahiti_1952|6378388|297|0|4628
D6629|Tahaa 54;D_Tahaa_1954|6378388|297|0|4629
D6630|IGN72 Nuku Hiva;D_IGN72_Nuku_Hiva|6378388|297|0|4630
D6631|K0 1949;D_Kerguelen_Island_1949|6378388|297|0|4631
D6632|Combani 1950;D_Combani_1950|6378388|297|0|4632
D6633|IGN56 Lifou;D_IGN56_Lifou|6378388|297|0|4633
D6634|IGN72 Grande Terre;D_IGN72_Grande_Terre|6378388|297|0|4662
D6635|ST87 Ouvea|6378388|297|0|4635
D6636|Petrels 1972;D_Petrels_1972|6378388|297|0|4636
D6637|Pointe Geologie Perroud 1950;D_Pointe_Geologie_Perroud_1950|6378388|297|0|4637
D6638|Saint Pierre et Miquelon 1950;D_Saint_Pierre_et_Miquelon_1950|6378206.4|294.978698213898|0|4638
D6639|MOP78;D_MOP78|6378388|297|0|4639
D6640|Reseau de Reference des Antilles Francaises 1991|6378137|298.257223563|0|4640
D6641|IGN53 Mare;D_IGN53_Mare|6378388|297|0|4641
D6642|ST84 Ile des Pins;D_ST84_Ile_des_Pins|6378388|297|0|4642
D6643|ST71 Belep;D_ST71_Belep|6378388|297|0|4643
D6644|NEA74 Noumea;D_NEA74_Noumea|6378388|297|0|4644
D6645|Reseau Geodesique Nouvelle Caledonie 1991;D_RGNC_1991|6378388|297|0|4645
D6646|Grand Comoros;D_Grand_Comoros|6378388|297|0|4646
D6647|International Terrestrial Reference Frame 1988;D_ITRF_1988|6378137|298.257222101|0|8988
D6648|International Terrestrial Reference Frame 1989;D_ITRF_1989|6378137|298.257222101|0|8989
D6649|International Terrestrial Reference Frame 1990;D_ITRF_1990|6378137|298.257222101|0|8990
D6650|International Terrestrial Reference Frame 1991;D_ITRF_1991|6378137|298.257222101|0|8991
D6651|International Terrestrial Reference Frame 1992;D_ITRF_1992|6378137|298.257222101|0|8992
D6652|International Terrestrial Reference Frame 1993;D_ITRF_1993|6378137|298.257222101|0|8993
D6653|International Terrestrial Reference Frame 1994;D_ITRF_1994|6378137|298.257222101|0|8994
D6654|International Terrestrial Reference Frame 1996;D_ITRF_1996|6378137|298.257222101|0|8995
D6655|International Terrestrial Reference Frame 1997;D_ITRF_1997|6378137|298.257222101|0|8996
D6656|International Terrestrial Reference Frame 2000;D_ITRF_2000|6378137|298.257222101|0|8997
D6657|Reykjavik 1900;D_Reykjavik_1900|6377019.27|300|0|4657
D6658|Hjorsey 1955;D_Hjorsey_1955|6378388|297|0|4658
D6659|Islands Net 1993;D_Islands_Network_1993|6378137|298.257222101|0|4659
D6660|Helle 1954;D_Helle_1954|6378388|297|0|4660
D6661|Latvia 1992;D_Latvia_1992|6378137|298.257222101|0|4661
D6663|Porto Santo 1995;D_Porto_Santo_1995|6378388|297|0|4663
D6664|Azores Oriental Islands 1995;D_Azores_Oriental_Islands_1995|6378388|297|0|4664
D6665|Azores Central Islands 1995;D_Azores_Central_Islands_1995|6378388|297|0|4665
D6666|Lisbon 1890;D_Lisbon_1890|6377397.155|299.1528128|0|4666
D6667|Iraq-Kuwait Boundary Datum 1992;D_Iraq_Kuwait_Boundary_1992|6378137|298.257223563|0|4667
D6668|European Datum 1979;D_European_1979|6378388|297|0|4668
D6670|Istituto Geografico Militaire 1995;D_IGM_1995|6378137|298.257222101|0|4670
D6671|Voirol 1879;D_Voirol_1879|6378249.2|293.466021293627|0|4671
D6672|Chatham Islands Datum 1971;D_Chatham_Island_1971|6378388|297|0|4672
D6673|Chatham Islands Datum 1979;D_Chatham_Islands_1979|6378388|297|0|4673
D6674|Sistema de Referencia Geocentrico para las AmericaS 2000;D_SIRGAS_2000|6378137|298.257222101|0|4674
D6675|Guam 1963;D_Guam_1963|6378206.4|294.978698213898|0|4675
D6676|Vientiane 1982;D_Vientiane_1982|6378245|298.3|0|4676
D6677|Lao 1993;D_Lao_1993|6378245|298.3|0|4677
D6678|Lao National Datum 1997;D_Lao_National_Datum_1997|6378245|298.3|0|4678
D6679|Jouik 1961;D_Jouik_1961|6378249.145|293.465|0|4679
D6680|Nouakchott 1965;D_Nouakchott_1965|6378249.145|293.465|0|4680
D6681|Mauritania 1999|6378249.145|293.465|0|4681
D6682|Gulshan 303;D_Gulshan_303|6377276.345|300.8017|0|4682
D6683|Philippine Reference System 1992;D_Philippine_Reference_System_1992|6378206.4|294.978698213898|0|4683
D6684|Gan 1970;D_Gan_1970|6378388|297|0|4684
D6685|Gandajika|6378388|297|0|4685
D6686|Marco Geocentrico Nacional de Referencia;D_MAGNA|6378137|298.257222101|0|4686
D6687|Reseau Geodesique de la Polynesie Francaise;D_Reseau_Geodesique_de_la_Polynesie_Francaise|6378137|298.257222101|0|4687
D6688|Fatu Iva 72;D_Fatu_Iva_1972|6378388|297|0|4688
D6689|IGN63 Hiva Oa;D_IGN63_Hiva_Oa|6378388|297|0|4689
D6690|Tahiti 79;D_Tahiti_1979|6378388|297|0|4690
D6691|Moorea 87;D_Moorea_1987|6378388|297|0|4691
D6692|Maupiti 83;D_Maupiti_1983|6378388|297|0|4692
D6693|Nakhl-e Ghanem;D_Nakhl-e_Ghanem|6378137|298.257223563|0|4693
D6694|Posiciones Geodesicas Argentinas 1994;D_POSGAR_1994|6378137|298.257223563|0|4694
D6695|Katanga 1955;D_Katanga_1955|6378206.4|294.978698213898|0|4695
D6696|Kasai 1953;D_Kasai_1953|6378249.145|293.465|0|4696
D6697|IGC 1962 Arc of the 6th Parallel South;D_IGC_1962_Arc_of_the_6th_Parallel_South|6378249.145|293.465|0|4697
D6698|IGN 1962 Kerguelen;D_Kerguelen_Island_1949|6378388|297|0|4698
D6699|Le Pouce 1934;D_Le_Pouce_1934|6378249.145|293.465|0|4699
D6700|IGN Astro 1960;D_IGN_Astro_1960|6378249.145|293.465|0|4700
D6701|Institut Geographique du Congo Belge 1955;D_Institut_Geographique_du_Congo_Belge_1955|6378249.145|293.465|0|4701
D6702|Mauritania 1999;D_Mauritania_1999|6378137|298.257222101|0|4702
D6703|Missao Hidrografico Angola y Sao Tome 1951;D_Mhast_1951|6378249.145|293.465|0|4703
D6704|Mhast (onshore);D_Mhast_Onshore|6378388|297|0|4704
D6705|Mhast (offshore);D_Mhast_Offshore|6378388|297|0|4705
D6706|Egypt Gulf of Suez S-650 TL;D_Egypt_Gulf_of_Suez_S-650_TL|6378200|298.3|0|4706
D6707|Tern Island 1961;D_Tern_Island_1961|6378388|297|0|4707
D6708|Cocos Islands 1965;D_Anna_1_1965|6378160|298.25|0|4708
D6709|Iwo Jima 1945;D_Beacon_E_1945|6378388|297|0|4709
D6710|Astro DOS 71;D_DOS_71_4|6378388|297|0|4710
D6711|Marcus Island 1952;D_Astro_1952|6378388|297|0|4711
D6712|Ascension Island 1958;D_Ascension_Island_1958|6378388|297|0|4712
D6713|Ayabelle Lighthouse;D_Ayabelle|6378249.145|293.465|0|4713
D6714|Bellevue;D_Bellevue_IGN|6378388|297|0|4714
D6715|Camp Area Astro;D_Camp_Area|6378388|297|0|4715
D6716|Phoenix Islands 1966;D_Canton_1966|6378388|297|0|4716
D6717|Cape Canaveral;D_Cape_Canaveral|6378206.4|294.978698213898|0|4717
D6718|Solomon 1968;D_Solomon_1968|6378388|297|0|4718
D6719|Easter Island 1967;D_Easter_Island_1967|6378388|297|0|4719
D6720|Fiji Geodetic Datum 1986;D_Fiji_1986|6378135|298.26|0|4720
D6721|Fiji 1956;D_Fiji_1956|6378388|297|0|4721
D6722|South Georgia 1968;D_ISTS_061_1968|6378388|297|0|4722
D6723|Grand Cayman Geodetic Datum 1959;D_Grand_Cayman_1959|6378206.4|294.978698213898|0|4723
D6724|Diego Garcia 1969;D_ISTS_073_1969|6378388|297|0|4724
D6725|Johnston Island 1961;D_Johnston_Island_1961|6378388|297|0|4725
D6726|Sister Islands Geodetic Datum 1961;D_Little_Cayman_1961|6378206.4|294.978698213898|0|4726
D6727|Midway 1961;D_Midway_1961|6378388|297|0|4727
D6728|Pico de las Nieves 1984;D_Pico_de_Las_Nieves|6378388|297|0|4728
D6729|Pitcairn 1967;D_Pitcairn_1967|6378388|297|0|4729
D6730|Santo 1965;D_Santo_DOS_1965|6378388|297|0|4730
D6731|Viti Levu 1916;D_Viti_Levu_1916|6378249.145|293.465|0|4731
D6732|Marshall Islands 1960;D_Wake_Eniwetok_1960|6378270|297|0|4732
D6733|Wake Island 1952;D_Wake_Island_1952|6378388|297|0|4733
D6734|Tristan 1968;D_Tristan_1968|6378388|297|0|4734
D6735|Kusaie 1951;D_Kusaie_1951|6378388|297|0|4735
D6736|Deception Island;D_Deception_Island|6378249.145|293.465|0|4736
D6737|Geocentric datum of Korea;D_Korea_2000|6378137|298.257222101|0|4737
D6738|Hong Kong 1963;D_Hong_Kong_1963|6378293.64520876|294.260676369261|0|4738
D6739|Hong Kong 1963(67);D_Hong_Kong_1963_67|6378388|297|0|4739
D6740|Parametry Zemli 1990;D_Parametrop_Zemp_1990|6378136|298.257839303|0|4740
D6741|Faroe Datum 1954;D_Faroe_Datum_1954|6378388|297|0|4741
D6742|Geodetic Datum of Malaysia 2000;D_GDM_2000|6378137|298.257222101|0|4742
D6743|Karbala 1979;D_Karbala_1979_Polservice|6378249.145|293.465|0|4743
D6744|Nahrwan 1934;D_Nahrwan_1934|6378249.145|293.465|0|4744
D6745|Rauenberg Datum/83;D_Rauenberg_1983|6377397.155|299.1528128|0|4745
D6746|Potsdam Datum/83;D_Potsdam_1983|6377397.155|299.1528128|0|4746
D6747|Greenland 1996;D_Greenland_1996|6378137|298.257222101|0|4747
D6748|Vanua Levu 1915;D_Vanua_Levu_1915|6378306.3696|293.466307655635|0|4748
D6749|Reseau Geodesique de Nouvelle Caledonie 91-93;D_Reseau_Geodesique_de_Nouvelle_Caledonie_1991-93|6378137|298.257222101|0|4749
D6750|ST87 Ouvea;D_ST87_Ouvea|6378137|298.257223563|0|4750
D6751|Kertau (RSO);D_Kertau_RSO|6377295.664|300.8017|0|4751
D6752|Viti Levu 1912;D_Viti_Levu_1912|6378306.3696|293.466307655635|0|4752
D6753|fk89;D_fk89|6378388|297|0|4753
D6754|Libyan Geodetic Datum 2006;D_Libyan_Geodetic_Datum_2006|6378388|297|0|4754
D6755|Datum Geodesi Nasional 1995;D_Datum_Geodesi_Nasional_1995|6378137|298.257223563|0|4755
D6756|Vietnam 2000;D_Vietnam_2000|6378137|298.257223563|0|4756
D6757|SVY21;D_SVY21|6378137|298.257223563|0|4757
D6758|Jamaica 2001;D_Jamaica_2001|6378137|298.257223563|0|4758
D6759|NAD83 (National Spatial Reference System 2007);D_NAD_1983_NSRS2007|6378137|298.257222101|0|4759
D6760|World Geodetic System 1966;D_WGS_1966|6378145|298.25|0|4760
D6761|Croatian Terrestrial Reference System;D_Croatian_Terrestrial_Reference_System|6378137|298.257222101|0|4761
D6762|Bermuda 2000;D_Bermuda_2000|6378137|298.257223563|0|4762
D6763|Pitcairn 2006;D_Pitcairn_2006|6378137|298.257223563|0|4763
D6764|Ross Sea Region Geodetic Datum 2000;D_Ross_Sea_Region_Geodetic_Datum_2000|6378137|298.257222101|0|4764
D6765|Slovenia Geodetic Datum 1996;D_Slovenia_Geodetic_Datum_1996|6378137|298.257222101|0|4765
D6801|CH1903 (Bern)|6377397.155|299.1528128|7.43958333333333|4801
D6802|Bogota 1975 (Bogota)|6378388|297|-74.0809166666667|4802
D6803|Lisbon 1937 (Lisbon)|6378388|297|-9.13190611111111|4803
D6804|Makassar (Jakarta)|6377397.155|299.1528128|106.807719444444|4804
D6805|Militar-Geographische Institut (Ferro)|6377397.155|299.1528128|-17.6666666666667|4805
D6806|Monte Mario (Rome)|6378388|297|12.4523333333333|4806
D6807|Nouvelle Triangulation Francaise (Paris)|6378249.2|293.466021293627|2.33722917|4807
D6808|Padang 1884 (Jakarta)|6377397.155|299.1528128|106.807719444444|4808
D6809|Reseau National Belge 1950 (Brussels)|6378388|297|4.367975|4809
D6810|Tananarive 1925 (Paris)|6378388|297|2.33722917|4810
D6811|Voirol 1875 (Paris)|6378249.2|293.466021293627|2.33722917|4811
D6813|Batavia (Jakarta)|6377397.155|299.1528128|106.807719444444|4813
D6814|Stockholm 1938 (Stockholm)|6377397.155|299.1528128|18.0582777777778|4814
D6815|Greek (Athens)|6377397.155|299.1528128|23.7163375|4815
D6816|Carthage (Paris)|6378249.2|293.466021293627|2.33722917|4816
D6817|NGO 1948 (Oslo)|6377492.018|299.1528128|10.7229166666667|4817
D6818|System of the Unified Trigonometrical Cadastral Network (Ferro)|6377397.155|299.1528128|-17.6666666666667|4818
D6819|Nord Sahara 1959 (Paris)|6378249.145|293.465|2.33722917|4819
D6820|Gunung Segara (Jakarta)|6377397.155|299.1528128|106.807719444444|4820
D6821|Voirol 1879 (Paris)|6378249.2|293.466021293627|2.33722917|4821
D6896|International Terrestrial Reference Frame 2005;D_ITRF_2005|6378137|298.257222101|0|8998
D6901|Ancienne Triangulation Francaise (Paris);D_ATF|6376523|308.64|2.33720833333333|4901
D6902|Nord de Guerre (Paris);D_Nord_de_Guerre|6376523|308.64|2.33722917|4902
D6903|Madrid 1870 (Madrid);D_Madrid_1870|6378298.3|294.73|-3.687375|4903
D6904|Lisbon 1890 (Lisbon)|6377397.155|299.1528128|-9.13190611111111|4904
E1024|6378137|298.257222101
E1025|6378136.5|298.2564151
E1026|6376045|310
E7001|6377563.396|299.3249646
E7002|6377340.189|299.3249646
E7003|6378160|298.25
E7004|6377397.155|299.1528128
E7005|6377492.018|299.1528128
E7006|6377483.865|299.1528128
E7007|6378293.64520876|294.260676369261
E7008|6378206.4|294.978698213898
E7009|6378450.0475489|294.978697164677
E7010|6378300.789|293.466315538981
E7011|6378249.2|293.466021293627
E7012|6378249.145|293.465
E7013|6378249.145|293.4663077
E7014|6378249.2|293.46598
E7015|6377276.345|300.8017
E7016|6377298.556|300.8017
E7018|6377304.063|300.8017
E7019|6378137|298.257222101
E7020|6378200|298.3
E7021|6378160|298.247
E7022|6378388|297
E7024|6378245|298.3
E7025|6378145|298.25
E7027|6376523|308.64
E7028|6378298.3|294.73
E7029|6378300|296
E7030|6378137|298.257223563
E7031|6378137|298.257223563
E7032|6378136.2|298.257223563
E7033|6378136.3|298.257223563
E7034|6378249.14480801|293.466307655636
E7035|6371000|0
E7036|6378160|298.247167427
E7041|6378135|298.257
E7042|6377299.36559538|300.801725543355
E7043|6378135|298.26
E7044|6377301.243|300.8017255
E7045|6377299.151|300.8017255
E7046|6377483.86528042|299.1528128
E7047|6370997|0
E7048|6371007|0
E7049|6378140|298.257
E7050|6378160|298.25
E7051|6377019.27|300
E7052|6370997|0
E7053|6378270|297
E7054|6378136|298.257839303
E7055|6378306.3696|293.466307655635
E7056|6377295.664|300.8017
E7057|6371228|0
E7058|6378273|298.279411123064
E7059|6378137|0
G3819|HD1909|1024|1
G3821|TWD67|1025|1
G3823|TWD97|1026|1
G3824|TWD97|1026|1
G3888|IGRS|1029|1
G3889|IGRS|1029|1
G3906|MGI 1901|1031|1
G4001|Unknown datum based upon the Airy 1830 ellipsoid|6001|1
G4002|Unknown datum based upon the Airy Modified 1849 ellipsoid|6002|1
G4003|Unknown datum based upon the Australian National Spheroid|6003|1
G4004|Unknown datum based upon the Bessel 1841 ellipsoid|6004|1
G4005|Unknown datum based upon the Bessel Modified ellipsoid|6005|1
G4006|Unknown datum based upon the Bessel Namibia ellipsoid|6006|1
G4007|Unknown datum based upon the Clarke 1858 ellipsoid|6007|1
G4008|Unknown datum based upon the Clarke 1866 ellipsoid|6008|1
G4009|Unknown datum based upon the Clarke 1866 Michigan ellipsoid|6009|1
G4010|Unknown datum based upon the Clarke 1880 (Benoit) ellipsoid|6010|1
G4011|Unknown datum based upon the Clarke 1880 (IGN) ellipsoid|6011|1
G4012|Unknown datum based upon the Clarke 1880 (RGS) ellipsoid|6012|1
G4013|Unknown datum based upon the Clarke 1880 (Arc) ellipsoid|6013|1
G4014|Unknown datum based upon the Clarke 1880 (SGA 1922) ellipsoid|6014|1
G4015|Unknown datum based upon the Everest 1830 (1937 Adjustment) ellipsoid|6015|1
G4016|Unknown datum based upon the Everest 1830 (1967 Definition) ellipsoid|6016|1
G4017|MOLDREF99|1032|1
G4018|Unknown datum based upon the Everest 1830 Modified ellipsoid|6018|1
G4019|Unknown datum based upon the GRS 1980 ellipsoid|6019|1
G4020|Unknown datum based upon the Helmert 1906 ellipsoid|6020|1
G4021|Unknown datum based upon the Indonesian National Spheroid|6021|1
G4022|Unknown datum based upon the International 1924 ellipsoid|6022|1
G4023|MOLDREF99|1032|1
G4024|Unknown datum based upon the Krassowsky 1940 ellipsoid|6024|1
G4025|Unknown datum based upon the NWL 9D ellipsoid|6025|1
G4027|Unknown datum based upon the Plessis 1817 ellipsoid|6027|1
G4028|Unknown datum based upon the Struve 1860 ellipsoid|6028|1
G4029|Unknown datum based upon the War Office ellipsoid|6029|1
G4030|Unknown datum based upon the WGS 84 ellipsoid|6030|1
G4031|Unknown datum based upon the GEM 10C ellipsoid|6031|1
G4032|Unknown datum based upon the OSU86F ellipsoid|6032|1
G4033|Unknown datum based upon the OSU91A ellipsoid|6033|1
G4034|Unknown datum based upon the Clarke 1880 ellipsoid|6034|1
G4035|Unknown datum based upon the Authalic Sphere|6035|1
G4036|Unknown datum based upon the GRS 1967 ellipsoid|6036|1
G4040|RGRDC 2005|1033|1
G4041|Unknown datum based upon the Average Terrestrial System 1977 ellipsoid|6041|1
G4042|Unknown datum based upon the Everest (1830 Definition) ellipsoid|6042|1
G4043|Unknown datum based upon the WGS 72 ellipsoid|6043|1
G4044|Unknown datum based upon the Everest 1830 (1962 Definition) ellipsoid|6044|1
G4045|Unknown datum based upon the Everest 1830 (1975 Definition) ellipsoid|6045|1
G4046|RGRDC 2005|1033|1
G4047|Unspecified datum based upon the GRS 1980 Authalic Sphere|6047|1
G4052|Unspecified datum based upon the Clarke 1866 Authalic Sphere|6052|1
G4053|Unspecified datum based upon the International 1924 Authalic Sphere|6053|1
G4054|Unspecified datum based upon the Hughes 1980 ellipsoid|6054|1
G4055|Popular Visualisation CRS|6055|1
G4074|SREF98|1034|1
G4075|SREF98|1034|1
G4080|REGCAN95|1035|1
G4081|REGCAN95|1035|1
G4120|Greek|6120|1
G4121|GGRS87|6121|1
G4122|ATS77|6122|1
G4123|KKJ|6123|1
G4124|RT90|6124|1
G4125|Samboja|6125|1
G4126|LKS94 (ETRS89)|6126|1
G4127|Tete|6127|1
G4128|Madzansua|6128|1
G4129|Observatario|6129|1
G4130|Moznet|6130|1
G4131|Indian 1960|6131|1
G4132|FD58|6132|1
G4133|EST92|6133|1
G4134|PSD93|6134|1
G4135|Old Hawaiian|6135|1
G4136|St. Lawrence Island|6136|1
G4137|St. Paul Island|6137|1
G4138|St. George Island|6138|1
G4139|Puerto Rico|6139|1
G4140|NAD83(CSRS98)|6140|1
G4141|Israel 1993|6141|1
G4142|Locodjo 1965|6142|1
G4143|Abidjan 1987|6143|1
G4144|Kalianpur 1937|6144|1
G4145|Kalianpur 1962|6145|1
G4146|Kalianpur 1975|6146|1
G4147|Hanoi 1972|6147|1
G4148|Hartebeesthoek94|6148|1
G4149|CH1903|6149|1
G4150|CH1903+|6150|1
G4151|CHTRS95|6151|1
G4152|NAD83(HARN)|6152|1
G4153|Rassadiran|6153|1
G4154|ED50(ED77)|6154|1
G4155|Dabola 1981|6155|1
G4156|S-JTSK|6156|1
G4157|Mount Dillon|6157|1
G4158|Naparima 1955|6158|1
G4159|ELD79|6159|1
G4160|Chos Malal 1914|6160|1
G4161|Pampa del Castillo|6161|1
G4162|Korean 1985|6162|1
G4163|Yemen NGN96|6163|1
G4164|South Yemen|6164|1
G4165|Bissau|6165|1
G4166|Korean 1995|6166|1
G4167|NZGD2000|6167|1
G4168|Accra|6168|1
G4169|American Samoa 1962|6169|1
G4170|SIRGAS 1995|6170|1
G4171|RGF93 v1|6171|1
G4172|POSGAR|6172|1
G4173|IRENET95|6173|1
G4174|Sierra Leone 1924|6174|1
G4175|Sierra Leone 1968|6175|1
G4176|Australian Antarctic|6176|1
G4178|Pulkovo 1942(83)|6178|1
G4179|Pulkovo 1942(58)|6179|1
G4180|EST97|6180|1
G4181|LUREF|6181|1
G4182|Azores Occidental 1939|6182|1
G4183|Azores Central 1948|6183|1
G4184|Azores Oriental 1940|6184|1
G4185|Madeira 1936|6185|1
G4188|OSNI 1952|6188|1
G4189|REGVEN|6189|1
G4190|POSGAR 98|6190|1
G4191|Albanian 1987|6191|1
G4192|Douala 1948|6192|1
G4193|Manoca 1962|6193|1
G4194|Qornoq 1927|6194|1
G4195|Scoresbysund 1952|6195|1
G4196|Ammassalik 1958|6196|1
G4197|Garoua|6197|1
G4198|Kousseri|6198|1
G4199|Egypt 1930|6199|1
G4200|Pulkovo 1995|6200|1
G4201|Adindan|6201|1
G4202|AGD66|6202|1
G4203|AGD84|6203|1
G4204|Ain el Abd|6204|1
G4205|Afgooye|6205|1
G4206|Agadez|6206|1
G4207|Lisbon|6207|1
G4208|Aratu|6208|1
G4209|Arc 1950|6209|1
G4210|Arc 1960|6210|1
G4211|Batavia|6211|1
G4212|Barbados 1938|6212|1
G4213|Beduaram|6213|1
G4214|Beijing 1954|6214|1
G4215|BD50|6215|1
G4216|Bermuda 1957|6216|1
G4218|Bogota 1975|6218|1
G4219|Bukit Rimpah|6219|1
G4220|Camacupa 1948|6220|1
G4221|Campo Inchauspe|6221|1
G4222|Cape|6222|1
G4223|Carthage|6223|1
G4224|Chua|6224|1
G4225|Corrego Alegre 1970-72|6225|1
G4226|Cote d'Ivoire|6226|1
G4227|Deir ez Zor|6227|1
G4228|Douala|6228|1
G4229|Egypt 1907|6229|1
G4230|ED50|6230|1
G4231|ED87|6231|1
G4232|Fahud|6232|1
G4233|Gandajika 1970|6233|1
G4234|Garoua|6234|1
G4235|Guyane Francaise|6235|1
G4236|Hu Tzu Shan 1950|6236|1
G4237|HD72|6237|1
G4238|ID74|6238|1
G4239|Indian 1954|6239|1
G4240|Indian 1975|6240|1
G4241|Jamaica 1875|6241|1
G4242|JAD69|6242|1
G4243|Kalianpur 1880|6243|1
G4244|Kandawala|6244|1
G4245|Kertau 1968|6245|1
G4246|KOC|6246|1
G4247|La Canoa|6247|1
G4248|PSAD56|6248|1
G4249|Lake|6249|1
G4250|Leigon|6250|1
G4251|Liberia 1964|6251|1
G4252|Lome|6252|1
G4253|Luzon 1911|6253|1
G4254|Hito XVIII 1963|6254|1
G4255|Herat North|6255|1
G4256|Mahe 1971|6256|1
G4257|Makassar|6257|1
G4258|ETRS89|6258|1
G4259|Malongo 1987|6259|1
G4260|Manoca|6260|1
G4261|Merchich|6261|1
G4262|Massawa|6262|1
G4263|Minna|6263|1
G4264|Mhast|6264|1
G4265|Monte Mario|6265|1
G4266|M'poraloko|6266|1
G4267|NAD27|6267|1
G4268|NAD27 Michigan|6268|1
G4269|NAD83|6269|1
G4270|Nahrwan 1967|6270|1
G4271|Naparima 1972|6271|1
G4272|NZGD49|6272|1
G4273|NGO 1948|6273|1
G4274|Datum 73|6274|1
G4275|NTF|6275|1
G4276|NSWC 9Z-2|6276|1
G4277|OSGB36|6277|1
G4278|OSGB70|6278|1
G4279|OS(SN)80|6279|1
G4280|Padang|6280|1
G4281|Palestine 1923|6281|1
G4282|Pointe Noire|6282|1
G4283|GDA94|6283|1
G4284|Pulkovo 1942|6284|1
G4285|Qatar 1974|6285|1
G4286|Qatar 1948|6286|1
G4287|Qornoq|6287|1
G4288|Loma Quintana|6288|1
G4289|Amersfoort|6289|1
G4291|SAD69|6291|1
G4292|Sapper Hill 1943|6292|1
G4293|Schwarzeck|6293|1
G4294|Segora|6294|1
G4295|Serindung|6295|1
G4296|Sudan|6296|1
G4297|Tananarive|6297|1
G4298|Timbalai 1948|6298|1
G4299|TM65|6299|1
G4300|TM75|6300|1
G4301|Tokyo|6301|1
G4302|Trinidad 1903|6302|1
G4303|TC(1948)|6303|1
G4304|Voirol 1875|6304|1
G4305|GCS_Voirol_Unifie_1960|-25|0.9
G4306|Bern 1938|6306|1
G4307|Nord Sahara 1959|6307|1
G4308|RT38|6308|1
G4309|Yacare|6309|1
G4310|Yoff|6310|1
G4311|Zanderij|6311|1
G4312|MGI|6312|1
G4313|BD72|6313|1
G4314|DHDN|6314|1
G4315|Conakry 1905|6315|1
G4316|Dealul Piscului 1930|6316|1
G4317|Dealul Piscului 1970|6317|1
G4318|NGN|6318|1
G4319|KUDAMS|6319|1
G4322|WGS 72|6322|1
G4324|WGS 72BE|6324|1
G4326|WGS 84|6326|1
G4327|WGS 84 (geographic 3D)|6326|1
G4329|WGS 84 (3D)|6326|1
G4339|Australian Antarctic (3D)|6176|1
G4341|EST97 (3D)|6180|1
G4343|CHTRF95 (3D)|6151|1
G4345|ETRS89 (3D)|6258|1
G4347|GDA94 (3D)|6283|1
G4349|Hartebeesthoek94 (3D)|6148|1
G4351|IRENET95 (3D)|6173|1
G4353|JGD2000 (3D)|6612|1
G4355|LKS94 (ETRS89) (3D)|6126|1
G4357|Moznet (3D)|6130|1
G4359|NAD83(CSRS) (3D)|6140|1
G4361|NAD83(HARN) (3D)|6152|1
G4363|NZGD2000 (3D)|6167|1
G4365|POSGAR 98 (3D)|6190|1
G4367|REGVEN (3D)|6189|1
G4369|RGF93 (3D)|6171|1
G4371|RGFG95 (3D)|6624|1
G4373|RGR92 (3D)|6627|1
G4375|SIRGAS (3D)|6170|1
G4377|SWEREF99 (3D)|6619|1
G4379|Yemen NGN96 (3D)|6163|1
G4381|RGNC 1991 (3D)|6645|1
G4383|RRAF 1991 (3D)|6640|1
G4386|ISN93 (3D)|6659|1
G4388|LKS92 (3D)|6661|1
G4463|RGSPM06|1038|1
G4466|RGSPM06|1038|1
G4469|RGM04|1036|1
G4470|RGM04|1036|1
G4472|Cadastre 1997|1037|1
G4475|Cadastre 1997|1037|1
G4480|China Geodetic Coordinate System 2000|1043|1
G4482|Mexico ITRF92|1042|1
G4483|Mexico ITRF92|1042|1
G4490|China Geodetic Coordinate System 2000|1043|1
G4555|New Beijing|1045|1
G4557|RRAF 1991|1047|1
G4558|RRAF 1991|1047|1
G4600|Anguilla 1957|6600|1
G4601|Antigua 1943|6601|1
G4602|Dominica 1945|6602|1
G4603|Grenada 1953|6603|1
G4604|Montserrat 1958|6604|1
G4605|St. Kitts 1955|6605|1
G4606|St. Lucia 1955|6606|1
G4607|St. Vincent 1945|6607|1
G4608|NAD27(76)|6608|1
G4609|NAD27(CGQ77)|6609|1
G4610|Xian 1980|6610|1
G4611|Hong Kong 1980|6611|1
G4612|JGD2000|6612|1
G4613|Segara|6613|1
G4614|QND95|6614|1
G4615|Porto Santo|6615|1
G4616|Selvagem Grande|6616|1
G4617|NAD83(CSRS)|6140|1
G4618|SAD69|6618|1
G4619|SWEREF99|6619|1
G4620|Point 58|6620|1
G4621|Fort Marigot|6621|1
G4622|Guadeloupe 1948|6622|1
G4623|CSG67|6623|1
G4624|RGFG95|6624|1
G4625|Martinique 1938|6625|1
G4626|Reunion 1947|6626|1
G4627|RGR92|6627|1
G4628|Tahiti 52|6628|1
G4629|Tahaa 54|6629|1
G4630|IGN72 Nuku Hiva|6630|1
G4631|K0 1949|6631|1
G4632|Combani 1950|6632|1
G4633|IGN56 Lifou|6633|1
G4634|IGN72 Grand Terre|6634|1
G4635|ST87 Ouvea|6635|1
G4636|Petrels 1972|6636|1
G4637|Perroud 1950|6637|1
G4638|Saint Pierre et Miquelon 1950|6638|1
G4639|MOP78|6639|1
G4640|RRAF 1991|6640|1
G4641|IGN53 Mare|6641|1
G4642|ST84 Ile des Pins|6642|1
G4643|ST71 Belep|6643|1
G4644|NEA74 Noumea|6644|1
G4645|RGNC 1991|6645|1
G4646|Grand Comoros|6646|1
G4657|Reykjavik 1900|6657|1
G4658|Hjorsey 1955|6658|1
G4659|ISN93|6659|1
G4660|Helle 1954|6660|1
G4661|LKS92|6661|1
G4662|IGN72 Grande Terre|6634|1
G4663|Porto Santo 1995|6663|1
G4664|Azores Oriental 1995|6664|1
G4665|Azores Central 1995|6665|1
G4666|Lisbon 1890|6666|1
G4667|IKBD-92|6667|1
G4668|ED79|6668|1
G4669|LKS94|6126|1
G4670|IGM95|6670|1
G4671|Voirol 1879|6671|1
G4672|Chatham Islands 1971|6672|1
G4673|Chatham Islands 1979|6673|1
G4674|SIRGAS 2000|6674|1
G4675|Guam 1963|6675|1
G4676|Vientiane 1982|6676|1
G4677|Lao 1993|6677|1
G4678|Lao 1997|6678|1
G4679|Jouik 1961|6679|1
G4680|Nouakchott 1965|6680|1
G4681|Mauritania 1999|6681|1
G4682|Gulshan 303|6682|1
G4683|PRS92|6683|1
G4684|Gan 1970|6684|1
G4685|Gandajika|6685|1
G4686|MAGNA-SIRGAS|6686|1
G4687|RGPF|6687|1
G4688|Fatu Iva 72|6688|1
G4689|IGN63 Hiva Oa|6689|1
G4690|Tahiti 79|6690|1
G4691|Moorea 87|6691|1
G4692|Maupiti 83|6692|1
G4693|Nakhl-e Ghanem|6693|1
G4694|POSGAR 94|6694|1
G4695|Katanga 1955|6695|1
G4696|Kasai 1953|6696|1
G4697|IGC 1962 6th Parallel South|6697|1
G4698|IGN 1962 Kerguelen|6698|1
G4699|Le Pouce 1934|6699|1
G4700|IGN Astro 1960|6700|1
G4701|IGCB 1955|6701|1
G4702|Mauritania 1999|6702|1
G4703|Mhast 1951|6703|1
G4704|Mhast (onshore)|6704|1
G4705|Mhast (offshore)|6705|1
G4706|Egypt Gulf of Suez S-650 TL|6706|1
G4707|Tern Island 1961|6707|1
G4708|Cocos Islands 1965|6708|1
G4709|Iwo Jima 1945|6709|1
G4710|Astro DOS 71|6710|1
G4711|Marcus Island 1952|6711|1
G4712|Ascension Island 1958|6712|1
G4713|Ayabelle Lighthouse|6713|1
G4714|Bellevue|6714|1
G4715|Camp Area Astro|6715|1
G4716|Phoenix Islands 1966|6716|1
G4717|Cape Canaveral|6717|1
G4718|Solomon 1968|6718|1
G4719|Easter Island 1967|6719|1
G4720|Fiji 1986|6720|1
G4721|Fiji 1956|6721|1
G4722|South Georgia 1968|6722|1
G4723|GCGD59|6723|1
G4724|Diego Garcia 1969|6724|1
G4725|Johnston Island 1961|6725|1
G4726|SIGD61|6726|1
G4727|Midway 1961|6727|1
G4728|PN84|6728|1
G4729|Pitcairn 1967|6729|1
G4730|Santo 1965|6730|1
G4731|Viti Levu 1916|6731|1
G4732|Marshall Islands 1960|6732|1
G4733|Wake Island 1952|6733|1
G4734|Tristan 1968|6734|1
G4735|Kusaie 1951|6735|1
G4736|Deception Island|6736|1
G4737|Korea 2000|6737|1
G4738|Hong Kong 1963|6738|1
G4739|Hong Kong 1963(67)|6739|1
G4740|PZ-90|6740|1
G4741|FD54|6741|1
G4742|GDM2000|6742|1
G4743|Karbala 1979|6743|1
G4744|Nahrwan 1934|6744|1
G4745|RD/83|6745|1
G4746|PD/83|6746|1
G4747|GR96|6747|1
G4748|Vanua Levu 1915|6748|1
G4749|RGNC91-93|6749|1
G4750|ST87 Ouvea|6750|1
G4751|Kertau (RSO)|6751|1
G4752|Viti Levu 1912|6752|1
G4753|fk89|6753|1
G4754|LGD2006|6754|1
G4755|DGN95|6755|1
G4756|VN-2000|6756|1
G4757|SVY21|6757|1
G4758|JAD2001|6758|1
G4759|NAD83(NSRS2007)|6759|1
G4760|WGS 66|6760|1
G4761|HTRS96|6761|1
G4762|BDA2000|6762|1
G4763|Pitcairn 2006|6763|1
G4764|RSRGD2000|6764|1
G4765|Slovenia 1996|6765|1
G4801|Bern 1898 (Bern)|6801|1
G4802|Bogota 1975 (Bogota)|6802|1
G4803|Lisbon (Lisbon)|6803|1
G4804|Makassar (Jakarta)|6804|1
G4805|MGI (Ferro)|6805|1
G4806|Monte Mario (Rome)|6806|1
G4807|NTF (Paris)|6807|0.9
G4808|Padang (Jakarta)|6808|1
G4809|BD50 (Brussels)|6809|1
G4810|Tananarive (Paris)|6810|0.9
G4811|Voirol 1875 (Paris)|6811|0.9
G4812|GCS_Voirol_Unifie_1960_Paris|-26|0.9
G4813|Batavia (Jakarta)|6813|1
G4814|RT38 (Stockholm)|6814|1
G4815|Greek (Athens)|6815|1
G4816|Carthage (Paris)|6816|0.9
G4817|NGO 1948 (Oslo)|6817|1
G4818|S-JTSK (Ferro)|6818|1
G4819|Nord Sahara 1959 (Paris)|6819|0.9
G4820|Segara (Jakarta)|6820|1
G4821|Voirol 1879 (Paris)|6821|0.9
G4823|Sao Tome|1044|1
G4824|Principe|1046|1
G4883|Slovenia 1996|6765|1
G4885|RSRGD2000|6764|1
G4887|BDA2000|6762|1
G4889|HTRS96|6761|1
G4891|WGS 66|6760|1
G4893|NAD83(NSRS2007)|6759|1
G4895|JAD2001|6758|1
G4898|DGN95|6755|1
G4900|LGD2006|6754|1
G4901|ATF (Paris)|6901|0.9
G4902|NDG (Paris)|6902|0.9
G4903|Madrid 1870 (Madrid)|6903|1
G4904|Lisbon 1890 (Lisbon)|6904|1
G4907|RGNC91-93|6749|1
G4909|GR96|6747|1
G4921|GDM2000|6742|1
G4923|PZ-90|6740|1
G4925|Mauritania 1999|6702|1
G4927|Korea 2000|6737|1
G4929|POSGAR 94|6694|1
G4931|Australian Antarctic|6176|1
G4933|CHTRS95|6151|1
G4935|EST97|6180|1
G4937|ETRS89|6258|1
G4939|GDA94|6283|1
G4941|Hartebeesthoek94|6148|1
G4943|IRENET95|6173|1
G4945|ISN93|6659|1
G4947|JGD2000|6612|1
G4949|LKS92|6661|1
G4951|LKS94|6126|1
G4953|Moznet|6130|1
G4955|NAD83(CSRS)|6140|1
G4957|NAD83(HARN)|6152|1
G4959|NZGD2000|6167|1
G4961|POSGAR 98|6190|1
G4963|REGVEN|6189|1
G4965|RGF93 v1|6171|1
G4967|RGFG95|6624|1
G4969|RGNC 1991|6645|1
G4971|RGR92|6627|1
G4973|RRAF 1991|6640|1
G4975|SIRGAS 1995|6170|1
G4977|SWEREF99|6619|1
G4979|WGS 84|6326|1
G4981|Yemen NGN96|6163|1
G4983|IGM95|6670|1
G4985|WGS 72|6322|1
G4987|WGS 72BE|6324|1
G4989|SIRGAS 2000|6674|1
G4991|Lao 1993|6677|1
G4993|Lao 1997|6678|1
G4995|PRS92|6683|1
G4997|MAGNA-SIRGAS|6686|1
G4999|RGPF|6687|1
G5012|PTRA08|1041|1
G5013|PTRA08|1041|1
G5132|Tokyo 1892|1048|1
G5228|S-JTSK/05|1052|1
G5229|S-JTSK/05 (Ferro)|1055|1
G5233|SLD99|1053|1
G5245|GDBD2009|1056|1
G5246|GDBD2009|1056|1
G5251|TUREF|1057|1
G5252|TUREF|1057|1
G5263|DRUKREF 03|1058|1
G5264|DRUKREF 03|1058|1
G5323|ISN2004|1060|1
G5324|ISN2004|1060|1
G5340|POSGAR 2007|1062|1
G5342|POSGAR 2007|1062|1
G5353|MARGEN|1063|1
G5354|MARGEN|1063|1
G5359|SIRGAS-Chile 2002|1064|1
G5360|SIRGAS-Chile 2002|1064|1
G5364|CR05|1065|1
G5365|CR05|1065|1
G5370|MACARIO SOLIS|1066|1
G5371|MACARIO SOLIS|1066|1
G5372|Peru96|1067|1
G5373|Peru96|1067|1
G5380|SIRGAS-ROU98|1068|1
G5381|SIRGAS-ROU98|1068|1
G5392|SIRGAS_ES2007.8|1069|1
G5393|SIRGAS_ES2007.8|1069|1
G5451|Ocotepeque 1935|1070|1
G5464|Sibun Gorge 1922|1071|1
G5467|Panama-Colon 1911|1072|1
G5488|RGAF09|1073|1
G5489|RGAF09|1073|1
G5524|Corrego Alegre 1961|1074|1
G5527|SAD69(96)|1075|1
G5545|PNG94|1076|1
G5546|PNG94|1076|1
G5560|UCS-2000|1077|1
G5561|UCS-2000|1077|1
G5592|FEH2010|1078|1
G5593|FEH2010|1078|1
G5681|DB_REF|1081|1
G5830|DB_REF|1081|1
G5885|TGD2005|1095|1
G5886|TGD2005|1095|1
G6134|CIGD11|1100|1
G6135|CIGD11|1100|1
G6207|Nepal 1981|1111|1
G6310|CGRS93|1112|1
G6311|CGRS93|1112|1
G6318|NAD83(2011)|1116|1
G6319|NAD83(2011)|1116|1
G6321|NAD83(PA11)|1117|1
G6322|NAD83(PA11)|1117|1
G6324|NAD83(MA11)|1118|1
G6325|NAD83(MA11)|1118|1
G6364|Mexico ITRF2008|1120|1
G6365|Mexico ITRF2008|1120|1
G6667|JGD2011|1128|1
G6668|JGD2011|1128|1
G6705|RDN2008|1132|1
G6706|RDN2008|1132|1
G6782|NAD83(CORS96)|1133|1
G6783|NAD83(CORS96)|1133|1
G6881|Aden 1925|1135|1
G6882|Bekaa Valley 1920|1137|1
G6883|Bioko|1136|1
G6892|South East Island 1943|1138|1
G6894|Gambia|1139|1
G6979|IGD05|1143|1
G6980|IGD05|1143|1
G6982|IG05 Intermediate CRS|1142|1
G6983|IG05 Intermediate CRS|1142|1
G6986|IGD05/12|1145|1
G6987|IGD05/12|1145|1
G6989|IG05/12 Intermediate CRS|1144|1
G6990|IG05/12 Intermediate CRS|1144|1
G7034|RGSPM06 (lon-lat)|1038|1
G7035|RGSPM06 (lon-lat)|1038|1
G7036|RGR92 (lon-lat)|6627|1
G7037|RGR92 (lon-lat)|6627|1
G7038|RGM04 (lon-lat)|1036|1
G7039|RGM04 (lon-lat)|1036|1
G7040|RGFG95 (lon-lat)|6624|1
G7041|RGFG95 (lon-lat)|6624|1
G7042|RGF93 v1 (lon-lat)|6171|1
G7072|RGTAAF07|1113|1
G7073|RGTAAF07|1113|1
G7084|RGF93 v1 (lon-lat)|6171|1
G7085|RGAF09 (lon-lat)|1073|1
G7086|RGAF09 (lon-lat)|1073|1
G7087|RGTAAF07 (lon-lat)|1113|1
G7088|RGTAAF07 (lon-lat)|1113|1
G7133|RGTAAF07 (lon-lat)|1113|1
G7135|IGD05|1114|1
G7136|IGD05|1114|1
G7138|IGD05/12|1115|1
G7139|IGD05/12|1115|1
G7372|ONGD14|1147|1
G7373|ONGD14|1147|1
G7657|WGS 84 (G730)|1152|1
G7659|WGS 84 (G873)|1153|1
G7661|WGS 84 (G1150)|1154|1
G7663|WGS 84 (G1674)|1155|1
G7665|WGS 84 (G1762)|1156|1
G7678|PZ-90.02|1157|1
G7680|PZ-90.11|1158|1
G7682|GSK-2011|1159|1
G7683|GSK-2011|1159|1
G7685|Kyrg-06|1160|1
G7686|Kyrg-06|1160|1
G7797|BGS2005|1167|1
G7798|BGS2005|1167|1
G7816|WGS 84 (Transit)|1166|1
G7843|GDA2020|1168|1
G7844|GDA2020|1168|1
G7880|St. Helena Tritan|1173|1
G7881|St. Helena Tritan|1173|1
G7885|SHGD2015|1174|1
G7886|SHGD2015|1174|1
G7900|ITRF88|6647|1
G7901|ITRF89|6648|1
G7902|ITRF90|6649|1
G7903|ITRF91|6650|1
G7904|ITRF92|6651|1
G7905|ITRF93|6652|1
G7906|ITRF94|6653|1
G7907|ITRF96|6654|1
G7908|ITRF97|6655|1
G7909|ITRF2000|6656|1
G7910|ITRF2005|6896|1
G7911|ITRF2008|1061|1
G7912|ITRF2014|1165|1
G7915|ETRF89|1178|1
G7917|ETRF90|1179|1
G7919|ETRF91|1180|1
G7921|ETRF92|1181|1
G7923|ETRF93|1182|1
G7925|ETRF94|1183|1
G7927|ETRF96|1184|1
G7929|ETRF97|1185|1
G7931|ETRF2000|1186|1
G8042|Gusterberg (Ferro)|1188|1
G8043|St. Stephen (Ferro)|1189|1
G8085|ISN2016|1187|1
G8086|ISN2016|1187|1
G8231|NAD83(CSRS96)|1192|1
G8232|NAD83(CSRS96)|1192|1
G8235|NAD83(CSRS)v2|1193|1
G8237|NAD83(CSRS)v2|1193|1
G8239|NAD83(CSRS)v3|1194|1
G8240|NAD83(CSRS)v3|1194|1
G8244|NAD83(CSRS)v4|1195|1
G8246|NAD83(CSRS)v4|1195|1
G8248|NAD83(CSRS)v5|1196|1
G8249|NAD83(CSRS)v5|1196|1
G8251|NAD83(CSRS)v6|1197|1
G8252|NAD83(CSRS)v6|1197|1
G8254|NAD83(CSRS)v7|1198|1
G8255|NAD83(CSRS)v7|1198|1
G8351|S-JTSK [JTSK03]|1201|1
G8399|ETRF2005|1204|1
G8403|ETRF2014|1206|1
G8426|Hong Kong Geodetic CS|1209|1
G8427|Hong Kong Geodetic CS|1209|1
G8428|Macao 1920|1207|1
G8430|Macao 2008|1208|1
G8431|Macao 2008|1208|1
G8449|NAD83(FBN)|6152|1
G8542|NAD83(FBN)|1211|1
G8544|NAD83(HARN Corrected)|1212|1
G8545|NAD83(HARN Corrected)|1212|1
G8684|SRB_ETRS89|1214|1
G8685|SRB_ETRS89|1214|1
G8694|Camacupa 2015|1217|1
G8698|RSAO13|1220|1
G8699|RSAO13|1220|1
G8817|MTRF-2000|1218|1
G8818|MTRF-2000|1218|1
G8860|NAD83(FBN)|1211|1
G8888|WGS 84 (Transit)|1166|1
G8899|RGWF96|1223|1
G8900|RGWF96|1223|1
G8901|RGWF96 (lon-lat)|1223|1
G8902|RGWF96 (lon-lat)|1223|1
G8906|CR-SIRGAS|1225|1
G8907|CR-SIRGAS|1225|1
G8916|SIRGAS-CON DGF00P01|1227|1
G8918|SIRGAS-CON DGF01P01|1228|1
G8920|SIRGAS-CON DGF01P02|1229|1
G8922|SIRGAS-CON DGF02P01|1230|1
G8924|SIRGAS-CON DGF04P01|1231|1
G8926|SIRGAS-CON DGF05P01|1232|1
G8928|SIRGAS-CON DGF06P01|1233|1
G8930|SIRGAS-CON DGF07P01|1234|1
G8932|SIRGAS-CON DGF08P01|1235|1
G8934|SIRGAS-CON SIR09P01|1236|1
G8936|SIRGAS-CON SIR10P01|1237|1
G8938|SIRGAS-CON SIR11P01|1238|1
G8940|SIRGAS-CON SIR13P01|1239|1
G8942|SIRGAS-CON SIR14P01|1240|1
G8944|SIRGAS-CON SIR15P01|1241|1
G8946|SIRGAS-CON SIR17P01|1242|1
G8948|SIRGAS-Chile 2010|1243|1
G8949|SIRGAS-Chile 2010|1243|1
G8972|SIRGAS-CON DGF00P01|1227|1
G8973|SIRGAS-CON DGF01P01|1228|1
G8974|SIRGAS-CON DGF01P02|1229|1
G8975|SIRGAS-CON DGF02P01|1230|1
G8976|SIRGAS-CON DGF04P01|1231|1
G8977|SIRGAS-CON DGF05P01|1232|1
G8978|SIRGAS-CON DGF06P01|1233|1
G8979|SIRGAS-CON DGF07P01|1234|1
G8980|SIRGAS-CON DGF08P01|1235|1
G8981|SIRGAS-CON SIR09P01|1236|1
G8982|SIRGAS-CON SIR10P01|1237|1
G8983|SIRGAS-CON SIR11P01|1238|1
G8984|SIRGAS-CON SIR13P01|1239|1
G8985|SIRGAS-CON SIR14P01|1240|1
G8986|SIRGAS-CON SIR15P01|1241|1
G8987|SIRGAS-CON SIR17P01|1242|1
G8988|ITRF88|6647|1
G8989|ITRF89|6648|1
G8990|ITRF90|6649|1
G8991|ITRF91|6650|1
G8992|ITRF92|6651|1
G8993|ITRF93|6652|1
G8994|ITRF94|6653|1
G8995|ITRF96|6654|1
G8996|ITRF97|6655|1
G8997|ITRF2000|6656|1
G8998|ITRF2005|6896|1
G8999|ITRF2008|1061|1
G9000|ITRF2014|1165|1
G9002|IGS97|1244|1
G9003|IGS97|1244|1
G9005|IGS00|1245|1
G9006|IGS00|1245|1
G9008|IGb00|1246|1
G9009|IGb00|1246|1
G9011|IGS05|1247|1
G9012|IGS05|1247|1
G9013|IGS08|1141|1
G9014|IGS08|1141|1
G9016|IGb08|1248|1
G9017|IGb08|1248|1
G9018|IGS14|1191|1
G9019|IGS14|1191|1
G9053|WGS 84 (G730)|1152|1
G9054|WGS 84 (G873)|1153|1
G9055|WGS 84 (G1150)|1154|1
G9056|WGS 84 (G1674)|1155|1
G9057|WGS 84 (G1762)|1156|1
G9059|ETRF89|1178|1
G9060|ETRF90|1179|1
G9061|ETRF91|1180|1
G9062|ETRF92|1181|1
G9063|ETRF93|1182|1
G9064|ETRF94|1183|1
G9065|ETRF96|1184|1
G9066|ETRF97|1185|1
G9067|ETRF2000|1186|1
G9068|ETRF2005|1204|1
G9069|ETRF2014|1206|1
G9071|NAD83(MARP00)|1221|1
G9072|NAD83(MARP00)|1221|1
G9074|NAD83(PACP00)|1249|1
G9075|NAD83(PACP00)|1249|1
G9139|KOSOVAREF01|1251|1
G9140|KOSOVAREF01|1251|1
G9147|SIRGAS-Chile 2013|1252|1
G9148|SIRGAS-Chile 2013|1252|1
G9152|SIRGAS-Chile 2016|1253|1
G9153|SIRGAS-Chile 2016|1253|1
G9183|SIRGAS-Chile|1254|1
G9184|SIRGAS-Chile|1254|1
G9248|Tapi Aike|1257|1
G9251|MMN|1258|1
G9253|MMS|1259|1
G9267|MGI|6312|1
G9293|ONGD17|1263|1
G9294|ONGD17|1263|1
G9299|HS2-IRF|1264|1
G9308|ATRF2014|1291|1
G9309|ATRF2014|1291|1
G9332|KSA-GRF17|1268|1
G9333|KSA-GRF17|1268|1
G9364|TPEN11-IRF|1266|1
G9372|MML07-IRF|1271|1
G9379|IGb14|1272|1
G9380|IGb14|1272|1
G9384|AbInvA96_2020-IRF|1273|1
G9403|PN68|1286|1
G9453|GBK19-IRF|1289|1
G9469|SRGI2013|1293|1
G9470|SRGI2013|1293|1
G9474|PZ-90.02|1157|1
G9475|PZ-90.11|1158|1
G9546|LTF2004(G)|1295|1
G9547|LTF2004(G)|1295|1
G9695|REDGEOMIN|1304|1
G9696|REDGEOMIN|1304|1
G9701|ETRF2000-PL|1305|1
G9702|ETRF2000-PL|1305|1
G9739|EOS21-IRF|1308|1
G9754|WGS 84 (G2139)|1309|1
G9755|WGS 84 (G2139)|1309|1
G9758|ECML14_NB-IRF|1310|1
G9763|EWR2-IRF|1311|1
G9776|RGF93 v2|1312|1
G9777|RGF93 v2|1312|1
G9778|RGF93 v2 (lon-lat)|1312|1
G9779|RGF93 v2 (lon-lat)|1312|1
G9781|RGF93 v2b|1313|1
G9782|RGF93 v2b|1313|1
G9783|RGF93 v2b (lon-lat)|1313|1
G9784|RGF93 v2b (lon-lat)|1313|1
G9866|MRH21-IRF|1314|1
G9871|MOLDOR11-IRF|1315|1
G9893|LUREF|6181|1
G9939|EBBWV14-IRF|1319|1
G9964|HULLEE13-IRF|1317|1
G9969|SCM22-IRF|1320|1
G9974|FNL22-IRF|1321|1
G9989|ITRF2020|1322|1
G9990|ITRF2020|1322|1
G20033|MWC18-IRF|1324|1
G20040|SIRGAS-Chile 2021|1327|1
G20041|SIRGAS-Chile 2021|1327|1
G37001|GCS_WGS_1966|-27|1
G37002|GCS_Fischer_1960|-5|1
G37003|GCS_Fischer_1968|-6|1
G37004|GCS_Fischer_Modified|-7|1
G37005|GCS_Hough_1960|-8|1
G37006|GCS_Everest_Modified_1969|-9|1
G37007|GCS_Walbeck|-10|1
G37008|GCS_Sphere_ARC_INFO|-11|1
G37201|GCS_European_1979|-28|1
G37202|GCS_Everest_Bangladesh|-12|1
G37203|GCS_Everest_India_Nepal|-13|1
G37204|GCS_Hjorsey_1955|-29|1
G37205|GCS_Hong_Kong_1963_67|-30|1
G37206|GCS_Oman|-14|1
G37207|GCS_South_Asia_Singapore|-15|1
G37208|GCS_Ayabelle|-31|1
G37211|GCS_Point_58|-32|1
G37212|GCS_Beacon_E_1945|-33|1
G37213|GCS_Tern_Island_1961|-34|1
G37214|GCS_Astro_1952|-35|1
G37215|GCS_Bellevue_IGN|-36|1
G37216|GCS_Canton_1966|-37|1
G37217|GCS_Chatham_Island_1971|-38|1
G37218|GCS_DOS_1968|-16|1
G37219|GCS_Easter_Island_1967|-39|1
G37220|GCS_Guam_1963|-40|1
G37221|GCS_GUX_1|-17|1
G37222|GCS_Johnston_Island_1961|-41|1
G37223|GCS_Carthage|6223|1
G37224|GCS_Midway_1961|-42|1
G37225|GCS_Carthage_Grad|6223|0.9
G37226|GCS_Pitcairn_1967|-43|1
G37227|GCS_Santo_DOS_1965|-44|1
G37228|GCS_Viti_Levu_1916|-45|1
G37229|GCS_Wake_Eniwetok_1960|-46|1
G37230|GCS_Wake_Island_1952|-47|1
G37231|GCS_Anna_1_1965|-48|1
G37232|GCS_Gan_1970|-49|1
G37233|GCS_ISTS_073_1969|-50|1
G37234|GCS_Kerguelen_Island_1949|-51|1
G37235|GCS_Reunion_1947|-52|1
G37237|GCS_Ascension_Island_1958|-53|1
G37238|GCS_DOS_71_4|-54|1
G37239|GCS_Cape_Canaveral|-55|1
G37240|GCS_Fort_Thomas_1955|-18|1
G37241|GCS_Graciosa_Base_SW_1948|-19|1
G37242|GCS_ISTS_061_1968|-56|1
G37243|GCS_LC5_1961|-20|1
G37245|GCS_Observatorio_Meteorologico_1939|-21|1
G37246|GCS_Pico_de_Las_Nieves|-57|1
G37247|GCS_Porto_Santo_1936|-58|1
G37249|GCS_Sao_Braz|-22|1
G37250|GCS_Selvagem_Grande_1938|-59|1
G37251|GCS_Tristan_1968|-60|1
G37252|GCS_American_Samoa_1962|-61|1
G37253|GCS_Camp_Area|-62|1
G37254|GCS_Deception_Island|-63|1
G37255|GCS_Gunung_Segara|-64|1
G37257|GCS_S42_Hungary|-23|1
G37259|GCS_Kusaie_1951|-65|1
G37260|GCS_Alaskan_Islands|-24|1
K3901|2393|5717
K3902|5048|5717
K3903|5048|3900
K4097|4093|5799
K4098|4094|5799
K4099|4095|5799
K4100|4096|5799
K5318|5316|5317
K5498|4269|5703
K5499|4152|5703
K5500|4759|5703
K5554|25831|5783
K5555|25832|5783
K5556|25833|5783
K5598|5596|5597
K5628|4619|5613
K5698|2154|5720
K5699|2154|5721
K5707|27571|5720
K5708|27574|5721
K5832|5682|5783
K5833|5683|5783
K5834|5684|5783
K5835|5685|5783
K5845|3006|5613
K5846|3007|5613
K5847|3008|5613
K5848|3009|5613
K5849|3010|5613
K5850|3011|5613
K5851|3012|5613
K5852|3013|5613
K5853|3014|5613
K5854|3015|5613
K5855|3016|5613
K5856|3017|5613
K5857|3018|5613
K5942|4258|5941
K5945|5105|5941
K5946|5106|5941
K5947|5107|5941
K5948|5108|5941
K5949|5109|5941
K5950|5110|5941
K5951|5111|5941
K5952|5112|5941
K5953|5113|5941
K5954|5114|5941
K5955|5115|5941
K5956|5116|5941
K5957|5117|5941
K5958|5118|5941
K5959|5119|5941
K5960|5120|5941
K5961|5121|5941
K5962|5122|5941
K5963|5123|5941
K5964|5124|5941
K5965|5125|5941
K5966|5126|5941
K5967|5127|5941
K5968|5128|5941
K5969|5129|5941
K5970|5130|5941
K5971|25831|5941
K5972|25832|5941
K5973|25833|5941
K5974|25834|5941
K5975|25835|5941
K5976|25836|5941
K6144|4258|5776
K6145|5105|5776
K6146|5106|5776
K6147|5107|5776
K6148|5108|5776
K6149|5109|5776
K6150|5110|5776
K6151|5111|5776
K6152|5112|5776
K6153|5113|5776
K6154|5114|5776
K6155|5115|5776
K6156|5116|5776
K6157|5117|5776
K6158|5118|5776
K6159|5119|5776
K6160|5120|5776
K6161|5121|5776
K6162|5122|5776
K6163|5123|5776
K6164|5124|5776
K6165|5125|5776
K6166|5126|5776
K6167|5127|5776
K6168|5128|5776
K6169|5129|5776
K6170|5130|5776
K6171|25831|5776
K6172|25832|5776
K6173|25833|5776
K6174|25834|5776
K6175|25835|5776
K6176|25836|5776
K6190|31370|5710
K6349|6318|5703
K6649|4617|6647
K6650|3154|6647
K6651|3155|6647
K6652|3156|6647
K6653|3157|6647
K6654|2955|6647
K6655|2956|6647
K6656|2957|6647
K6657|3158|6647
K6658|3159|6647
K6659|3160|6647
K6660|2958|6647
K6661|2959|6647
K6662|2960|6647
K6663|2961|6647
K6664|2962|6647
K6665|3761|6647
K6696|4612|6694
K6697|6668|6695
K6700|4301|6693
K6871|3857|3855
K6893|3395|3855
K6917|4757|6916
K6927|3414|6916
K7400|4807|5720
K7401|27582|5719
K7402|27582|5720
K7403|27583|5720
K7404|4124|5718
K7405|27700|5701
K7406|4267|5702
K7407|32037|5702
K7408|4289|5709
K7409|4258|5730
K7410|4134|5724
K7411|27572|5719
K7412|27572|5719
K7413|27573|5719
K7414|4301|5723
K7415|28992|5709
K7416|25832|5799
K7417|25833|5799
K7418|2196|5799
K7419|2197|5799
K7420|2198|5799
K7421|27572|5720
K7422|27573|5720
K7423|4258|5621
K7954|7878|7888
K7955|7883|7889
K7956|7887|7890
K8349|4747|8266
K8350|4747|8267
K8360|4258|8357
K8370|3812|5710
K8700|2222|8228
K8701|2223|8228
K8702|2224|8228
K8703|2251|8228
K8704|2252|8228
K8705|2253|8228
K8706|2256|8228
K8707|2265|8228
K8708|2266|8228
K8709|2269|8228
K8710|2270|8228
K8711|2273|8228
K8712|3433|6360
K8713|3434|6360
K8714|2225|6360
K8715|2226|6360
K8716|2227|6360
K8717|2228|6360
K8718|2229|6360
K8719|2230|6360
K8720|2231|6360
K8721|2232|6360
K8722|2233|6360
K8723|2234|6360
K8724|2235|6360
K8725|2238|6360
K8726|2236|6360
K8727|2237|6360
K8728|2239|6360
K8729|2240|6360
K8730|2241|6360
K8731|2242|6360
K8732|2243|6360
K8733|3435|6360
K8734|3436|6360
K8735|2965|6360
K8736|2966|6360
K8737|3417|6360
K8738|3418|6360
K8739|3419|6360
K8740|3420|6360
K8741|2246|6360
K8742|2247|6360
K8743|3451|6360
K8744|3452|6360
K8745|26847|6360
K8746|26848|6360
K8747|2248|6360
K8748|2249|6360
K8749|2250|6360
K8750|26849|6360
K8751|26850|6360
K8752|26851|6360
K8753|2254|6360
K8754|2255|6360
K8755|26852|6360
K8756|3421|6360
K8757|3422|6360
K8758|3423|6360
K8759|3437|6360
K8760|3424|6360
K8761|2257|6360
K8762|2258|6360
K8763|2259|6360
K8764|2260|6360
K8765|2261|6360
K8766|2262|6360
K8767|2263|6360
K8768|2264|6360
K8769|3734|6360
K8770|3735|6360
K8771|2267|6360
K8772|2268|6360
K8773|2271|6360
K8774|2272|6360
K8775|3438|6360
K8776|4457|6360
K8777|3455|6360
K8778|2274|6360
K8779|2275|6360
K8780|2276|6360
K8781|2277|6360
K8782|2278|6360
K8783|2279|6360
K8784|3560|6360
K8785|3566|6360
K8786|3567|6360
K8787|5646|6360
K8788|2283|6360
K8789|2284|6360
K8790|2285|6360
K8791|2286|6360
K8792|26853|6360
K8793|26854|6360
K8794|2287|6360
K8795|2288|6360
K8796|2289|6360
K8797|3736|6360
K8798|3737|6360
K8799|3738|6360
K8800|3739|6360
K8801|26929|5703
K8802|26930|5703
K8803|26931|5703
K8804|26932|5703
K8805|26933|5703
K8806|26934|5703
K8807|26935|5703
K8808|26936|5703
K8809|26937|5703
K8810|26938|5703
K8811|26939|5703
K8812|26940|5703
K8813|26996|5703
K8814|26997|5703
K8815|26998|5703
K8912|8908|8911
K9286|4258|5709
K9289|4258|9287
K9290|4258|9288
K9306|9300|9303
K9368|9367|5701
K9374|9373|5701
K9388|9387|5701
K9422|4258|9389
K9423|4258|9390
K9424|4258|5701
K9425|4258|7707
K9426|4258|5740
K9427|4258|5742
K9428|4258|5746
K9429|4258|5750
K9430|4258|5749
K9449|4258|5731
K9450|4258|5732
K9452|4258|9451
K9457|9456|5701
K9462|7844|9458
K9463|7844|5711
K9464|4283|5711
K9500|4258|9274
K9501|4312|9274
K9502|6135|6132
K9503|6135|6130
K9504|6135|6131
K9505|4258|5782
K9506|4258|9402
K9507|4258|9394
K9508|4258|9392
K9509|4258|9393
K9510|4081|9401
K9511|4081|9396
K9512|4081|9397
K9513|4081|9399
K9514|4081|9400
K9515|4081|9395
K9516|4081|9398
K9517|7886|7890
K9518|4326|3855
K9519|5593|5597
K9520|9333|9335
K9521|5340|9255
K9522|6318|6641
K9523|6318|6642
K9524|6325|6644
K9525|6325|6640
K9526|6322|6643
K9527|4167|4440
K9528|4167|7839
K9529|9470|9471
K9530|4624|5755
K9531|5489|5757
K9532|5489|5616
K9533|5489|5617
K9534|5489|5619
K9535|5489|5620
K9536|5489|9130
K9537|5489|5756
K9538|9777|5720
K9539|9777|5721
K9540|4749|9351
K9541|4463|5792
K9542|4558|9130
K9543|8998|9279
K9544|8252|9245
K9656|9702|9650
K9657|9702|9651
K9705|4326|5714
K9707|4326|5773
K9711|9709|6647
K9714|9713|6647
K9715|3159|9245
K9723|4258|5214
K9724|4258|9721
K9725|4258|9722
K9742|9741|5701
K9762|9761|5701
K9767|9766|5701
K9785|9782|5720
K9870|9869|5701
K9881|9880|5701
K9883|4258|9672
K9897|2169|5774
K9907|4258|5710
K9920|27700|9451
K9922|2157|9451
K9924|4258|7837
K9928|5682|9923
K9929|5683|9923
K9930|5684|9923
K9931|5685|9923
K9932|5682|9927
K9933|5683|9927
K9934|5684|9927
K9935|5685|9927
K9944|9943|5701
K9948|4659|8089
K9949|5324|8089
K9950|8086|8089
K9951|3057|8089
K9952|5325|8089
K9953|8088|8089
K9968|9967|5701
K9973|9972|5701
K9978|9977|5701
K20001|4258|20000
K20003|20002|5701
K20037|8246|20034
K20038|8240|20035
K20043|9470|20036
M8901|0|Greenwich
M8902|-9.13190611111111|Lisbon
M8903|2.33722917|Paris
M8904|-74.0809166666667|Bogota
M8905|-3.687375|Madrid
M8906|12.4523333333333|Rome
M8907|7.43958333333333|Bern
M8908|106.807719444444|Jakarta
M8909|-17.6666666666667|Ferro
M8910|4.367975|Brussels
M8911|18.0582777777778|Stockholm
M8912|23.7163375|Athens
M8913|10.7229166666667|Oslo
M8914|2.33720833333333|Paris RGS
N-91|Orthographic (Spherical)|Latitude of natural origin|Longitude of natural origin|False easting|False northing
N-90|Gnomonic|Latitude of natural origin|Longitude of natural origin|False easting|False northing
N-89|Tobler_Cylindrical_II|False_Easting|False_Northing|Central_Meridian
N-88|Tobler_Cylindrical_I|False_Easting|False_Northing|Central_Meridian
N-87|Adams_Square_II|False_Easting|False_Northing|Scale_Factor|Azimuth|Longitude_Of_Center|Latitude_Of_Center|XY_Plane_Rotation
N-86|Peirce Quincuncial (Diamond)|Latitude of natural origin|Longitude of natural origin|Scale factor at natural origin|False easting|False northing
N-85|Peirce Quincuncial (Square)|Latitude of natural origin|Longitude of natural origin|Scale factor at natural origin|False easting|False northing
N-84|Compact Miller|Longitude of natural origin|False easting|False northing
N-83|Patterson|Longitude of natural origin|False easting|False northing
N-82|Natural Earth II|Longitude of natural origin|False easting|False northing
N-81|Natural Earth|Longitude of natural origin|False easting|False northing
N-80|Wagner V|Longitude of natural origin|False easting|False northing
N-79|Interrupted Goode Homolosine Ocean|Longitude of natural origin|False easting|False northing
N-78|Interrupted Goode Homolosine|Longitude of natural origin|False easting|False northing
N-77|Cube|False_Easting|False_Northing|Central_Meridian|Option
N-76|Fuller|False_Easting|False_Northing|Option
N-75|Wagner VII|Longitude of natural origin|False easting|False northing
N-74|Wagner IV|Longitude of natural origin|False easting|False northing
N-73|Vertical Perspective|Latitude of topocentric origin|Longitude of topocentric origin|Viewpoint height|False easting|False northing
N-72|Times|Longitude of natural origin|False easting|False northing
N-71|Craster Parabolic|Longitude of natural origin|False easting|False northing
N-70|Flat Polar Quartic|Longitude of natural origin|False easting|False northing
N-69|Hammer_Aitoff|False_Easting|False_Northing|Central_Meridian
N-68|Aitoff|Longitude of natural origin|False easting|False northing
N-67|Winkel Tripel|Longitude of natural origin|Latitude of 1st standard parallel|False easting|False northing
N-66|Two Point Equidistant|Latitude of 1st point|Longitude of 1st point|Latitude of 2nd point|Longitude of 2nd point|False easting|False northing
N-65|Robinson|Longitude of natural origin|False easting|False northing
N-64|Van Der Grinten|Longitude of natural origin|False easting|False northing
N-63|Equidistant Conic|Latitude of natural origin|Longitude of natural origin|Latitude of 1st standard parallel|Latitude of 2nd standard parallel|False easting|False northing
N-62|Stereographic|Latitude of natural origin|Longitude of natural origin|Scale factor at natural origin|False easting|False northing
N-61|Hotine Oblique Mercator Two Point Natural Origin|Latitude of projection centre|Latitude of 1st point|Longitude of 1st point|Latitude of 2nd point|Longitude of 2nd point|Scale factor on initial line|Easting at projection centre|Northing at projection centre
N-60|Bonne|Latitude of natural origin|Longitude of natural origin|False easting|False northing
N-59|Loximuthal|Latitude of natural origin|Longitude of natural origin|False easting|False northing
N-58|Quartic Authalic|Longitude of natural origin|False easting|False northing
N-57|Winkel II|Longitude of natural origin|Latitude of 1st standard parallel|False easting|False northing
N-56|Winkel I|Longitude of natural origin|Latitude of 1st standard parallel|False easting|False northing
N-55|Gall Stereographic|Longitude of natural origin|False easting|False northing
N-54|Eckert I|Longitude of natural origin|False easting|False northing
N-53|Eckert II|Longitude of natural origin|False easting|False northing
N-52|Eckert III|Longitude of natural origin|False easting|False northing
N-51|Eckert IV|Longitude of natural origin|False easting|False northing
N-50|Eckert V|Longitude of natural origin|False easting|False northing
N-49|Eckert VI|Longitude of natural origin|False easting|False northing
N-48|Mollweide|Longitude of natural origin|False easting|False northing
N-47|Sinusoidal|Longitude of natural origin|False easting|False northing
N-46|Miller Cylindrical|Longitude of natural origin|False easting|False northing
N-45|Equidistant Cylindrical (Spherical)|Longitude of natural origin|False easting|False northing
N-44|Equidistant Cylindrical|Latitude of natural origin|Longitude of false origin|False easting|False northing
N-43|Transverse Mercator Zoned Grid System|Latitude of natural origin|Initial longitude|Zone width|Scale factor at natural origin|False easting|False northing
N-42|Lambert Conic Conformal (2SP Belgium)|Latitude of false origin|Longitude of false origin|Latitude of 1st standard parallel|Latitude of 2nd standard parallel|Easting at false origin|Northing at false origin
N-41|New Zealand Map Grid|Latitude of natural origin|Longitude of natural origin|False easting|False northing
N-40|Lambert Conic Near-Conformal|Latitude of natural origin|Longitude of natural origin|Scale factor at natural origin|False easting|False northing
N-39|Tunisia Mining Grid|Latitude of false origin|Longitude of false origin|Easting at false origin|Northing at false origin
N-38|Transverse Mercator 3D|Latitude of natural origin|Longitude of natural origin|Scale factor at natural origin|False easting|False northing
N-37|Equal Earth|Longitude of natural origin|False easting|False northing
N-36|Laborde Oblique Mercator|Latitude of projection centre|Longitude of projection centre|Azimuth of initial line|Scale factor on initial line|False easting|False northing
N-35|Lambert Cylindrical Equal Area|Latitude of 1st standard parallel|Longitude of natural origin|False easting|False northing
N-34|Colombia Urban|Latitude of natural origin|Longitude of natural origin|False easting|False northing|Projection plane origin height
N-33|Lambert Conic Conformal (2SP Michigan)|Latitude of false origin|Longitude of false origin|Latitude of 1st standard parallel|Latitude of 2nd standard parallel|Easting at false origin|Northing at false origin|Ellipsoid scaling factor
N-32|American Polyconic|Latitude of natural origin|Longitude of natural origin|False easting|False northing
N-31|Krovak Modified (North Orientated)|Latitude of projection centre|Longitude of origin|Co-latitude of cone axis|Latitude of pseudo standard parallel|Scale factor on pseudo standard parallel|False easting|False northing
N-30|Krovak Modified|Latitude of projection centre|Longitude of origin|Co-latitude of cone axis|Latitude of pseudo standard parallel|Scale factor on pseudo standard parallel|False easting|False northing
N-29|Krovak (North Orientated)|Latitude of projection centre|Longitude of origin|Co-latitude of cone axis|Latitude of pseudo standard parallel|Scale factor on pseudo standard parallel|False easting|False northing
N-28|Polar Stereographic (variant A)|Latitude of natural origin|Longitude of natural origin|Scale factor at natural origin|False easting|False northing
N-27|Equidistant Cylindrical (Spherical)|Latitude of 1st standard parallel|Longitude of natural origin|False easting|False northing
N-26|Equidistant Cylindrical|Latitude of 1st standard parallel|Longitude of natural origin|False easting|False northing
N-25|Guam Projection|Latitude of natural origin|Longitude of natural origin|False easting|False northing
N-24|Popular Visualisation Pseudo Mercator|Latitude of natural origin|Longitude of natural origin|False easting|False northing
N-23|Equidistant Cylindrical (Spherical)|Latitude of natural origin|Longitude of natural origin|False easting|False northing
N-22|Mercator (1SP) (Spherical)|Latitude of natural origin|Longitude of natural origin|Scale factor at natural origin|False easting|False northing
N-21|Lambert Cylindrical Equal Area (Spherical)|Latitude of 1st standard parallel|Longitude of natural origin|False easting|False northing
N-20|Mercator (variant B)|Latitude of 1st standard parallel|Longitude of natural origin|False easting|False northing
N-19|Modified Azimuthal Equidistant|Latitude of natural origin|Longitude of natural origin|False easting|False northing
N-18|Hyperbolic Cassini-Soldner|Latitude of natural origin|Longitude of natural origin|False easting|False northing
N-17|Hotine Oblique Mercator (variant A)|Latitude of projection centre|Longitude of projection centre|Azimuth of initial line|Angle from Rectified to Skew Grid|Scale factor on initial line|False easting|False northing
N-16|Lambert Azimuthal Equal Area|Latitude of natural origin|Longitude of natural origin|False easting|False northing
N-15|Polar Stereographic (variant B)|Latitude of standard parallel|Longitude of origin|False easting|False northing
N-14|Polar Stereographic (variant C)|Latitude of standard parallel|Longitude of origin|Easting at false origin|Northing at false origin
N-13|Albers Equal Area|Latitude of false origin|Longitude of false origin|Latitude of 1st standard parallel|Latitude of 2nd standard parallel|Easting at false origin|Northing at false origin
N-12|Bonne (South Orientated)|Latitude of natural origin|Longitude of natural origin|False easting|False northing
N-11|Mercator (variant A)|Latitude of natural origin|Longitude of natural origin|Scale factor at natural origin|False easting|False northing
N-10|Lambert Conic Conformal (West Orientated)|Latitude of natural origin|Longitude of natural origin|Scale factor at natural origin|False easting|False northing
N-9|Lambert Azimuthal Equal Area (Spherical)|Latitude of natural origin|Longitude of natural origin|False easting|False northing
N-8|Lambert Conic Conformal (2SP)|Latitude of false origin|Longitude of false origin|Latitude of 1st standard parallel|Latitude of 2nd standard parallel|Easting at false origin|Northing at false origin
N-7|Cassini-Soldner|Latitude of natural origin|Longitude of natural origin|False easting|False northing
N-6|Krovak|Latitude of projection centre|Longitude of origin|Co-latitude of cone axis|Latitude of pseudo standard parallel|Scale factor on pseudo standard parallel|False easting|False northing
N-5|Lambert Conic Conformal (1SP)|Latitude of natural origin|Longitude of natural origin|Scale factor at natural origin|False easting|False northing
N-4|Hotine Oblique Mercator (variant B)|Latitude of projection centre|Longitude of projection centre|Azimuth of initial line|Angle from Rectified to Skew Grid|Scale factor on initial line|Easting at projection centre|Northing at projection centre
N-3|Transverse Mercator (South Orientated)|Latitude of natural origin|Longitude of natural origin|Scale factor at natural origin|False easting|False northing
N-2|Oblique Stereographic|Latitude of natural origin|Longitude of natural origin|Scale factor at natural origin|False easting|False northing
N-1|Transverse Mercator|Latitude of natural origin|Longitude of natural origin|Scale factor at natural origin|False easting|False northing
P-126|-13|23|-96|29.5|45.5|0|0
P-125|-91|42.5333333333|-72.5333333334|0|0
P-124|-91|-90|0|0|0
P-123|-90|-90|0|0|0
P-122|-91|90|0|0|0
P-121|-90|90|0|0|0
P-120|-13|-32|-60|-5|-42|0|0
P-119|-63|-32|-60|-5|-42|0|0
P-118|-63|30|10|43|62|0|0
P-117|-8|-15|125|7|-32|0|0
P-116|-63|-15|125|7|-32|0|0
P-115|-13|-15|125|7|-32|0|0
P-114|-8|30|95|15|65|0|0
P-113|-63|30|95|15|65|0|0
P-112|-13|30|95|15|65|0|0
P-111|-8|0|25|20|-23|0|0
P-110|-63|0|25|20|-23|0|0
P-109|-13|0|25|20|-23|0|0
P-108|-28|-90|0|1|0|0
P-107|-16|-90|0|0|0
P-106|-19|-90|0|0|0
P-105|-28|90|0|1|0|0
P-104|-16|90|0|0|0
P-103|-19|90|0|0|0
P-102|-8|-32|-60|-5|-42|0|0
P-101|-8|30|10|43|62|0|0
P-100|-13|30|10|43|62|0|0
P-99|-8|0|105|30|62|0|0
P-98|-47|15|0|0
P-97|-63|40|-96|20|60|0|0
P-96|-8|40|-96|20|60|0|0
P-95|-13|40|-96|20|60|0|0
P-94|-13|13|-157|8|18|0|0
P-93|-13|50|-154|55|65|0|0
P-92|-63|39|-96|33|45|0|0
P-91|-8|39|-96|33|45|0|0
P-90|-13|37.5|-96|29.5|45.5|0|0
P-89|-8|40|-96|50|70|0|0
P-88|-13|40|-96|50|70|0|0
P-87|-8|36.3333333333333|-85.75|37.0833333333333|38.6666666666667|1500000|1000000
P-86|-32|13.4724663527778|144.748750705556|50000|50000
P-85|-5|-14.2666666666667|-170|1|152400.30480061|95169.3116586233
P-84|-32|13.4724663527778|144.748750705556|50000.0000000001|50000.0000000001
P-83|-89|0|0|0
P-82|-88|0|0|0
P-81|-87|0|0|1|40.17823482|66.94970198|-49.56371678|45
P-80|-87|0|0|1|0|0|0|0
P-79|-86|90|0|1|0|0
P-78|-85|90|0|1|0|0
P-77|-84|0|0|0
P-76|-83|0|0|0
P-75|-82|0|0|0
P-74|-81|0|0|0
P-73|-80|0|0|0
P-72|-79|-160|0|0
P-71|-78|0|0|0
P-70|-77|0|0|0|1
P-69|-76|0|0|0
P-68|-37|150|0|0
P-67|-37|-90|0|0
P-66|-37|0|0|0
P-65|-35|0|0|0|0
P-64|-35|30|0|0|0
P-63|-26|0|0|0|0
P-62|-75|0|0|0
P-61|-74|0|0|0
P-60|-73|0|0|35800000|0|0
P-59|-72|0|0|0
P-58|-71|0|0|0
P-57|-70|0|0|0
P-56|-69|0|0|0
P-55|-68|0|0|0
P-54|-67|0|50.467|0|0
P-53|-21|0|0|0|0
P-52|-19|0|0|0|0
P-51|-66|0|0|60|60|0|0
P-50|-65|0|0|0
P-49|-64|0|0|0
P-48|-7|0|0|0|0
P-47|-63|0|0|60|60|0|0
P-46|-62|0|0|1|0|0
P-45|-61|40|0|0|60|60|1|0|0
P-44|-60|60|0|0|0
P-43|-59|40|0|0|0
P-42|-58|0|0|0
P-41|-32|0|0|0|0
P-40|-57|0|50.4597762521898|0|0
P-39|-56|0|50.4597762521898|0|0
P-38|-21|30|0|0|0
P-37|-55|0|0|0
P-36|-54|0|0|0
P-35|-53|0|0|0
P-34|-52|0|0|0
P-33|-51|0|0|0
P-32|-50|0|0|0
P-31|-49|0|0|0
P-30|-48|0|0|0
P-29|-47|0|0|0
P-28|-20|0|0|0|0
P-27|-46|0|0|0
P-26|-27|60|0|0|0
P-25|-45|0|0|0
P-24|-8|17.8333333333333|-66.4333333333333|18.0333333333333|18.4333333333333|152400.30480061|30480.0609601219
P-23|-8|17.8333333333333|-66.4333333333333|18.0333333333333|18.4333333333333|152400.30480061|0
P-22|-5|33.3|2.7|0.999625769|500135|300090
P-21|-5|36|2.7|0.999625544|500135|300090
P-20|-8|41.5|-84.3333333333333|42.1|43.6666666666667|609601.219202438|0
P-19|-8|43.3166666666667|-84.3333333333333|44.1833333333333|45.7|609601.219202438|0
P-18|-8|44.7833333333333|-87|45.4833333333333|47.0833333333333|609601.219202438|0
P-17|-1|21.6666666666667|-160.166666666667|1|152400.30480061|0
P-16|-1|21.8333333333333|-159.5|0.99999|152400.30480061|0
P-15|-1|21.1666666666667|-158|0.99999|152400.30480061|0
P-14|-1|20.3333333333333|-156.666666666667|0.999966666666667|152400.30480061|0
P-13|-1|18.8333333333333|-155.5|0.999966666666667|152400.30480061|0
P-12|-1|51.95|-0.9|1|192519.9715|146942.6806
P-11|-1|55.05|-1.55|1|112242.8512|402313.7432
P-10|-1|30|-87.5|0.999933333|600000|0
P-9|-1|30.5|-85.8333333333333|0.99996|200000.0001016|0
P-8|-1|56.35|-2.75|1|74996.927|133508.35
P-7|-1|0|45|0.9996|15500000|0
P-6|-1|0|42|0.9996|14500000|0
P-5|-1|0|39|0.9996|13500000|0
P-4|-1|0|36|0.9996|12500000|0
P-3|-1|0|33|0.9996|11500000|0
P-2|-1|0|30|0.9996|10500000|0
P-1|-1|0|27|0.9996|9500000|0
P3811|-8|50.797815|4.35921583333333|49.8333333333333|51.1666666666667|649328|665262
P3813|-1|32.5|-89.75|0.9998335|500000|1300000
P3818|-1|0|119|0.9999|250000|0
P3820|-1|0|121|0.9999|250000|0
P3831|-11|0|150|1|0|0
P3853|-1|0|18.05787|0.99999506|100182.7406|-6500620.1207
P3856|-24|0|0|0|0
P3860|-1|0|19|1|19500000|0
P3861|-1|0|20|1|20500000|0
P3862|-1|0|21|1|21500000|0
P3863|-1|0|22|1|22500000|0
P3864|-1|0|23|1|23500000|0
P3865|-1|0|24|1|24500000|0
P3866|-1|0|25|1|25500000|0
P3867|-1|0|26|1|26500000|0
P3868|-1|0|27|1|27500000|0
P3869|-1|0|28|1|28500000|0
P3870|-1|0|29|1|29500000|0
P3871|-1|0|30|1|30500000|0
P3872|-1|0|31|1|31500000|0
P3897|-9|90|0|0|0
P3898|-9|-90|0|0|0
P3899|-9|45|-100|0|0
P3967|-8|36|-79.5|37|39.5|0|0
P3977|-8|49|-95|49|77|0|0
P3980|-8|9|26|-6.5|-11.5|500000|500000
P3981|-1|-9|30|1|200000|500000
P3982|-1|-9|28|1|200000|500000
P3983|-1|-9|26|1|200000|500000
P3984|-1|-9|24|1|200000|500000
P3999|-1|0|28.4|0.99994|200000|-5000000
P4085|-26|0|0|0|0
P4086|-27|0|0|0|0
P4089|-1|0|9|0.99998|200000|-5000000
P4090|-1|0|10|0.99998|400000|-5000000
P4091|-1|0|11.75|0.99998|600000|-5000000
P4092|-1|0|15|1|800000|-5000000
P4101|-1|0|-177|0.9996|500000.001016002|0
P4102|-1|0|-171|0.9996|500000.001016002|0
P4103|-1|0|-165|0.9996|500000.001016002|0
P4104|-1|0|-159|0.9996|500000.001016002|0
P4105|-1|0|-153|0.9996|500000.001016002|0
P4106|-1|0|-147|0.9996|500000.001016002|0
P4107|-1|0|-141|0.9996|500000.001016002|0
P4108|-1|0|-135|0.9996|500000.001016002|0
P4109|-1|0|-129|0.9996|500000.001016002|0
P4110|-1|0|-123|0.9996|500000.001016002|0
P4111|-1|0|-117|0.9996|500000.001016002|0
P4112|-1|0|-111|0.9996|500000.001016002|0
P4113|-1|0|-105|0.9996|500000.001016002|0
P4114|-7|2.04258333333333|103.562758333333|0|0
P4115|-7|2.71228333333333|101.941166666667|-242.005|-948.547
P4116|-7|3.71097222222222|102.436177777778|0|0
P4117|-7|3.68034444444444|101.508244444444|-21759.438|55960.906
P4118|-1|0|-75|0.9996|500000.001016002|0
P4119|-1|0|-69|0.9996|500000.001016002|0
P4177|-7|4.94614166666667|102.895208333333|0|0
P4186|-1|0|171|0.9996|500000.001016002|0
P4187|-1|0|177|0.9996|500000.001016002|0
P4305|-7|5.421325|100.345869444444|0|0
P4320|-7|5.96514722222222|100.637594444444|0|0
P4321|-7|4.85938055555556|100.816766666667|0|133453.669
P4323|-7|5.89392222222222|102.177291666667|0|0
P4325|-1|13.5|144.75|1|100000|200000
P4416|-8|-9|26|-6.5|-11.5|500000|500000
P4436|-8|39.3333333333333|-77.75|40.9666666666667|39.9333333333333|609601.219202438|0
P4454|-8|40.5|-74|41.0333333333333|40.6666666666667|609601.219202438|30480.0609601219
P4460|-8|-27|132|-18|-36|0|0
P4648|-1|0|9|0.9996|32500000|0
P4825|-8|15.8333333333333|-24|15|16.6666666666667|161587.83|128511.202
P4838|-8|51|10.5|48.6666666666667|53.6666666666667|0|0
P4841|-1|0|15.5|1|100000|1000000
P4842|-1|0|16.5|1|100000|1000000
P4843|-1|0|17.5|1|100000|1000000
P4844|-1|0|18.5|1|100000|1000000
P4845|-1|0|5.5|1|100000|1000000
P4846|-1|0|6.5|1|100000|1000000
P4847|-1|0|7.5|1|100000|1000000
P4848|-1|0|8.5|1|100000|1000000
P4849|-1|0|9.5|1|100000|1000000
P4850|-1|0|10.5|1|100000|1000000
P4851|-1|0|11.5|1|100000|1000000
P4852|-1|0|12.5|1|100000|1000000
P4853|-1|0|13.5|1|100000|1000000
P4854|-1|0|14.5|1|100000|1000000
P4881|-1|0|19.5|1|100000|1000000
P5000|-1|0|20.5|1|100000|1000000
P5001|-1|0|21.5|1|100000|1000000
P5002|-1|0|22.5|1|100000|1000000
P5003|-1|0|23.5|1|100000|1000000
P5004|-1|0|24.5|1|100000|1000000
P5005|-1|0|25.5|1|100000|1000000
P5006|-1|0|26.5|1|100000|1000000
P5007|-1|0|27.5|1|100000|1000000
P5008|-1|0|28.5|1|100000|1000000
P5009|-1|0|29.5|1|100000|1000000
P5010|-1|0|30.5|1|100000|1000000
P5019|-12|39.6666666666667|-8.13190611111111|0|0
P5020|-1|39.6666666666667|-8.13190611111111|1|0|0
P5049|-1|38|131|1|200000|500000
P5068|-13|23|-96|29.5|45.5|0|0
P5100|-1|38|127.5|0.9996|1000000|2000000
P5101|-1|38|125|1|200000|600000
P5102|-1|38|127|1|200000|600000
P5103|-1|38|129|1|200000|600000
P5104|-1|38|131|1|200000|600000
P5131|-1|38|127|1|200000|550000
P5135|-1|58|5.5|1|100000|1000000
P5136|-1|58|6.5|1|100000|1000000
P5137|-1|58|7.5|1|100000|1000000
P5138|-1|58|8.5|1|100000|1000000
P5139|-1|58|9.5|1|100000|1000000
P5140|-1|58|10.5|1|100000|1000000
P5141|-1|58|11.5|1|100000|1000000
P5142|-1|58|12.5|1|100000|1000000
P5143|-1|58|13.5|1|100000|1000000
P5144|-1|58|14.5|1|100000|1000000
P5145|-1|58|15.5|1|100000|1000000
P5146|-1|58|16.5|1|100000|1000000
P5147|-1|58|17.5|1|100000|1000000
P5148|-1|58|18.5|1|100000|1000000
P5149|-1|58|19.5|1|100000|1000000
P5150|-1|58|20.5|1|100000|1000000
P5151|-1|58|21.5|1|100000|1000000
P5152|-1|58|22.5|1|100000|1000000
P5153|-1|58|23.5|1|100000|1000000
P5154|-1|58|24.5|1|100000|1000000
P5155|-1|58|25.5|1|100000|1000000
P5156|-1|58|26.5|1|100000|1000000
P5157|-1|58|27.5|1|100000|1000000
P5158|-1|58|28.5|1|100000|1000000
P5159|-1|58|29.5|1|100000|1000000
P5160|-1|58|30.5|1|100000|1000000
P5161|-1|38|125.002890277778|1|200000|500000
P5162|-1|38|127.002890277778|1|200000|500000
P5163|-1|38|127.002890277778|1|200000|550000
P5164|-1|38|129.002890277778|1|200000|500000
P5165|-1|38|131.002890277778|1|200000|500000
P5218|-29|49.5|42.5|30.2881397527778|78.5|0.9999|0|0
P5219|-30|49.5|42.5|30.2881397222222|78.5|0.9999|5000000|5000000
P5220|-31|49.5|42.5|30.2881397222222|78.5|0.9999|5000000|5000000
P5222|-1|0|12|0.9996|500000|500000
P5231|-1|7.00048027777778|80.7717111111111|0.9999238418|200000|200000
P5232|-1|7.00047152777778|80.7717130833333|0.9999238418|500000|500000
P5265|-1|0|90|1|250000|0
P5268|-1|0|90.7333333333333|1|250000|-2500000
P5276|-1|0|89.55|1|250000|-2500000
P5277|-1|0|89.85|1|250000|-2500000
P5278|-1|0|90.0333333333333|1|250000|-2500000
P5279|-1|0|90.15|1|250000|-2500000
P5280|-1|0|91.1333333333333|1|250000|-2500000
P5281|-1|0|91.2333333333333|1|250000|-2500000
P5282|-1|0|89.35|1|250000|-2500000
P5283|-1|0|91.35|1|250000|-2500000
P5284|-1|0|90.1666666666667|1|250000|-2500000
P5285|-1|0|91.5666666666667|1|250000|-2500000
P5286|-1|0|89.0666666666667|1|250000|-2500000
P5287|-1|0|90.2666666666667|1|250000|-2500000
P5288|-1|0|90.1166666666667|1|250000|-2500000
P5289|-1|0|91.75|1|250000|-2500000
P5290|-1|0|90.5|1|250000|-2500000
P5291|-1|0|90.8666666666667|1|250000|-2500000
P5312|-1|0|89.55|1|250000|-2500000
P5313|-1|0|89.85|1|250000|-2500000
P5314|-1|0|91.5666666666667|1|250000|-2500000
P5315|-1|0|-7|0.999997|200000|-6000000
P5319|-8|0|-84|44.5|54.5|1000000|0
P5326|-8|65|-19|64.25|65.75|1700000|300000
P5328|-11|0|3.19228055555556|0.997|3900000|900000
P5366|-1|0|-84|0.9999|500000|0
P5390|-5|10.4666666666667|-84.3333333333333|0.99995696|500000|271820.522
P5394|-5|9|-83.6666666666667|0.99995696|500000|327987.436
P5399|-5|13.7833333333333|-89|0.99996704|500000|295809.184
P5439|-5|13.8666666666667|-85.5|0.99990314|500000|359891.816
P5444|-5|11.7333333333333|-85.5|0.99992228|500000|288876.327
P5465|-1|17.0612419444444|-88.6318575|1|66220.0283308276|135779.50998853
P5468|-5|8.41666666666667|-80|0.99989909|500000|294865.303
P5471|-32|8.25|-81|914391.7962|999404.721715486
P5475|-8|-78|163|-76.6666666666667|-79.3333333333333|7000000|5000000
P5476|-8|-74.5|165|-73.6666666666667|-75.3333333333333|5000000|3000000
P5477|-8|-71.5|166|-70.6666666666667|-72.3333333333333|3000000|1000000
P5478|-28|-90|180|0.994|5000000|1000000
P5509|-6|49.5|24.8333333333333|30.2881397527778|78.5|0.9999|0|0
P5510|-29|49.5|24.8333333333333|30.2881397527778|78.5|0.9999|0|0
P5511|-30|49.5|24.8333333333333|30.2881397222222|78.5|0.9999|5000000|5000000
P5512|-31|49.5|24.8333333333333|30.2881397222222|78.5|0.9999|5000000|5000000
P5517|-1|-44|-176.5|1|350000|650000
P5522|-1|0|11.5|0.9996|1500000|5500000
P5547|-1|0|141|0.9996|500000|10000000
P5548|-1|0|147|0.9996|500000|10000000
P5549|-1|0|153|0.9996|500000|10000000
P5587|-2|46.5|-66.5|0.999912|304800|304800
P5595|-1|0|11.3333333333333|1|1000000|0
P5640|-20|-2|-43|5000000|10000000
P5642|-8|48|10|52.6666666666667|54.3333333333333|815000|0
P5645|-1|42.5|-72.5|0.999964286|500000.00001016|0
P5647|-1|0|3|0.9996|31500000|0
P5648|-1|0|15|0.9996|33500000|0
P5658|-1|0|9|0.9996|500053|-3999820
P5824|-1|-35.3177362777778|149.009294830556|1.000086|200000|600000
P5883|-1|0|-177|0.9996|1500000|5000000
P5889|-15|70|90|0|0
P5892|-1|0|102|0.9999|500000|0
P5893|-1|0|105|0.9999|500000|0
P5894|-1|0|108|0.9999|500000|0
P5895|-1|0|107.75|0.9999|500000|0
P5901|-28|90|-150|0.994|2000000|2000000
P5902|-28|90|-100|0.994|2000000|2000000
P5903|-28|90|-33|0.994|2000000|2000000
P5904|-28|90|18|0.994|2000000|2000000
P5905|-28|90|105|0.994|2000000|2000000
P5906|-8|81.317226|-111|85|77|0|0
P5907|-8|81.317226|-39|85|77|0|0
P5908|-8|81.317226|33|85|77|0|0
P5909|-8|81.317226|105|85|77|0|0
P5910|-8|81.317226|177|85|77|0|0
P5911|-8|73.1557408611111|-111|77|69|0|0
P5912|-8|73.1557408611111|-39|77|69|0|0
P5913|-8|73.1557408611111|33|77|69|0|0
P5914|-8|73.1557408611111|105|77|69|0|0
P5915|-8|73.1557408611111|177|77|69|0|0
P5916|-8|65.1012708888889|-111|69|61|0|0
P5917|-8|65.1012708888889|-39|69|61|0|0
P5918|-8|65.1012708888889|33|69|61|0|0
P5919|-8|65.1012708888889|105|69|61|0|0
P5920|-8|65.1012708888889|177|69|61|0|0
P5943|-8|62.0153068888889|-52|63.6666666666667|60.3333333333333|20500000|8500000
P5944|-8|62.0153068888889|-37|63.6666666666667|60.3333333333333|22500000|8500000
P5977|-8|85.4371183333333|-150|87|83.6666666666667|21500000|1500000
P5978|-8|85.4371183333333|-90|87|83.6666666666667|23500000|1500000
P5979|-8|85.4371183333333|-30|87|83.6666666666667|25500000|1500000
P5980|-8|85.4371183333333|30|87|83.6666666666667|27500000|1500000
P5981|-8|85.4371183333333|90|87|83.6666666666667|29500000|1500000
P5982|-8|85.4371183333333|150|87|83.6666666666667|31500000|1500000
P5983|-8|82.0584248888889|166|83.6666666666667|80.3333333333333|10500000|2500000
P5984|-8|82.0584248888889|-154|83.6666666666667|80.3333333333333|12500000|2500000
P5985|-8|82.0584248888889|-115|83.6666666666667|80.3333333333333|14500000|2500000
P5986|-8|82.0584248888889|-75|83.6666666666667|80.3333333333333|16500000|2500000
P5987|-8|82.0584248888889|-52|83.6666666666667|80.3333333333333|18500000|2500000
P5988|-8|82.0584248888889|-12|83.6666666666667|80.3333333333333|20500000|2500000
P5989|-8|82.0584248888889|16|83.6666666666667|80.3333333333333|22500000|2500000
P5990|-8|82.0584248888889|53|83.6666666666667|80.3333333333333|24500000|2500000
P5991|-8|82.0584248888889|93|83.6666666666667|80.3333333333333|26500000|2500000
P5992|-8|82.0584248888889|133|83.6666666666667|80.3333333333333|28500000|2500000
P5993|-8|78.7073375277778|21|80.3333333333333|77|11500000|3500000
P5994|-8|78.7073375277778|52|80.3333333333333|77|13500000|3500000
P5995|-8|78.7073375277778|83|80.3333333333333|77|15500000|3500000
P5996|-8|78.7073375277778|114|80.3333333333333|77|17500000|3500000
P5997|-8|78.7073375277778|145|80.3333333333333|77|19500000|3500000
P5998|-8|78.7073375277778|176|80.3333333333333|77|21500000|3500000
P5999|-8|78.7073375277778|-153|80.3333333333333|77|23500000|3500000
P6000|-8|78.7073375277778|-129|80.3333333333333|77|25500000|3500000
P6001|-8|78.7073375277778|-99|80.3333333333333|77|27500000|3500000
P6002|-8|78.7073375277778|-69|80.3333333333333|77|29500000|3500000
P6003|-8|78.7073375277778|-39|80.3333333333333|77|31500000|3500000
P6004|-8|78.7073375277778|-10|80.3333333333333|77|33500000|3500000
P6005|-8|75.3644033055556|-155|77|73.6666666666667|12500000|4500000
P6006|-8|75.3644033055556|-129|77|73.6666666666667|14500000|4500000
P6007|-8|75.3644033055556|-104|77|73.6666666666667|16500000|4500000
P6008|-8|75.3644033055556|-79|77|73.6666666666667|18500000|4500000
P6009|-8|75.3644033055556|-64|77|73.6666666666667|20500000|4500000
P6010|-8|75.3644033055556|-39|77|73.6666666666667|22500000|4500000
P6011|-8|75.3644033055556|-14|77|73.6666666666667|24500000|4500000
P6012|-8|75.3644033055556|10|77|73.6666666666667|26500000|4500000
P6013|-8|75.3644033055556|34|77|73.6666666666667|28500000|4500000
P6014|-8|75.3644033055556|58|77|73.6666666666667|30500000|4500000
P6015|-8|75.3644033055556|82|77|73.6666666666667|32500000|4500000
P6016|-8|75.3644033055556|106|77|73.6666666666667|34500000|4500000
P6017|-8|75.3644033055556|130|77|73.6666666666667|36500000|4500000
P6018|-8|75.3644033055556|154|77|73.6666666666667|38500000|4500000
P6019|-8|75.3644033055556|179|77|73.6666666666667|40500000|4500000
P6020|-8|72.0250091944445|14|73.6666666666667|70.3333333333333|11500000|5500000
P6021|-8|72.0250091944445|34|73.6666666666667|70.3333333333333|13500000|5500000
P6022|-8|72.0250091944445|54|73.6666666666667|70.3333333333333|15500000|5500000
P6023|-8|72.0250091944445|74|73.6666666666667|70.3333333333333|17500000|5500000
P6024|-8|72.0250091944445|95|73.6666666666667|70.3333333333333|19500000|5500000
P6025|-8|72.0250091944445|116|73.6666666666667|70.3333333333333|21500000|5500000
P6026|-8|72.0250091944445|137|73.6666666666667|70.3333333333333|23500000|5500000
P6027|-8|72.0250091944445|158|73.6666666666667|70.3333333333333|25500000|5500000
P6028|-8|72.0250091944445|179|73.6666666666667|70.3333333333333|27500000|5500000
P6029|-8|72.0250091944445|-163|73.6666666666667|70.3333333333333|29500000|5500000
P6030|-8|72.0250091944445|-147|73.6666666666667|70.3333333333333|31500000|5500000
P6031|-8|72.0250091944445|-131|73.6666666666667|70.3333333333333|33500000|5500000
P6032|-8|72.0250091944445|-111|73.6666666666667|70.3333333333333|35500000|5500000
P6033|-8|72.0250091944445|-91|73.6666666666667|70.3333333333333|37500000|5500000
P6034|-8|72.0250091944445|-71|73.6666666666667|70.3333333333333|39500000|5500000
P6035|-8|72.0250091944445|-62|73.6666666666667|70.3333333333333|41500000|5500000
P6036|-8|72.0250091944445|-42|73.6666666666667|70.3333333333333|43500000|5500000
P6037|-8|72.0250091944445|-22|73.6666666666667|70.3333333333333|45500000|5500000
P6038|-8|72.0250091944445|-5|73.6666666666667|70.3333333333333|47500000|5500000
P6039|-8|68.6874755555556|-165|70.3333333333333|67|14500000|6500000
P6040|-8|68.6874755555556|-147|70.3333333333333|67|16500000|6500000
P6041|-8|68.6874755555556|-132|70.3333333333333|67|18500000|6500000
P6042|-8|68.6874755555556|-113|70.3333333333333|67|20500000|6500000
P6043|-8|68.6874755555556|-94|70.3333333333333|67|22500000|6500000
P6044|-8|68.6874755555556|-75|70.3333333333333|67|24500000|6500000
P6045|-8|68.6874755555556|-56|70.3333333333333|67|26500000|6500000
P6046|-8|68.6874755555556|-38|70.3333333333333|67|28500000|6500000
P6047|-8|68.6874755555556|-20|70.3333333333333|67|30500000|6500000
P6048|-8|65.3510393055555|-51|67|63.6666666666667|11500000|7500000
P6049|-8|65.3510393055555|-34|67|63.6666666666667|13500000|7500000
P6126|-8|19.3333333333333|80.5666666666667|19.3333333333333|19.7|899160|579120
P6127|-1|0|-81|0.9996|499999.999998|0
P6197|-33|45.45|-87|45.4833333333333|47.0833333333333|609601.219202438|0|1.0000382
P6198|-33|43.3166666666667|-84.3333333333333|44.1833333333333|45.7|609601.219202438|0|1.0000382
P6199|-33|41.5|-84.3333333333333|42.1|43.6666666666667|609601.219202438|0|1.0000382
P6203|-1|0|21|0.9999|500000|0
P6212|-34|7.08760639166667|-70.7583096555555|1035263.443|1275526.621|100
P6213|-34|4.532325|-75.6734891666667|1155824.666|993087.465|1470
P6214|-34|10.9231830833333|-74.8343313333333|917264.406|1699839.935|100
P6215|-34|4.68048611111111|-74.1465916666667|92334.879|109320.965|2550
P6216|-34|7.07888714166667|-73.1973432222222|1097241.305|1274642.278|931
P6217|-34|3.44188333333333|-76.5205625|1061900.18|872364.63|1000
P6218|-34|10.3970475|-75.5112069444444|842981.41|1641887.09|0
P6219|-34|7.88893673611111|-72.50287095|842805.406|1364404.57|308
P6220|-34|1.62101229444444|-75.6191176027778|1162300.348|671068.716|300
P6221|-34|4.41941282777778|-75.1799259333333|877634.33|980541.348|1100
P6222|-34|3.84543818333333|-67.9052320888889|1019177.687|491791.326|96
P6223|-34|-4.19768404722222|-69.9428110583333|25978.217|27501.365|89.7
P6224|-34|5.06815388888889|-75.5110947222222|1173727.04|1052391.13|2100
P6225|-34|6.22920888888889|-75.5648869444444|835378.647|1180816.875|1510
P6226|-34|1.24996936666667|-70.2354616555556|1093717.398|629997.236|170
P6227|-34|1.14002335833333|-76.6510212194444|1047467.388|617828.474|655.2
P6228|-34|8.77308575555556|-75.8795533305556|1131814.934|1462131.119|15
P6229|-34|2.94241505555556|-75.2964367222222|864476.923|817199.827|430
P6230|-34|1.20098951388889|-77.2531256333333|980469.695|624555.332|2530
P6231|-34|4.81359361111111|-75.6939513888889|1153492.012|1024195.255|1500
P6232|-34|2.45615988333333|-76.6060916361111|1052430.525|763366.548|1740
P6233|-34|6.18072141388889|-67.5007502472222|1063834.703|1175257.481|51.58
P6234|-34|5.69424766111111|-76.6507538583333|1047273.617|1121443.09|44
P6235|-34|11.5369133277778|-72.9027688694444|1128154.73|1767887.914|6
P6236|-34|12.523794325|-81.72937595|820439.298|1877357.828|6
P6237|-34|2.56407894166667|-72.640033325|1159876.62|775380.342|185
P6238|-34|11.2196430555556|-74.2250052777778|983892.409|1732533.518|29
P6239|-34|8.81055036666667|-74.722466825|929043.607|1466125.658|20
P6240|-34|5.53419473888889|-73.3519389|1080514.91|1103772.028|2800
P6241|-34|10.4472611111111|-73.2465713888889|1090979.66|1647208.93|200
P6242|-34|4.1553751|-73.6244859861111|1050678.757|950952.124|427.19
P6243|-34|5.35392722222222|-72.4200402777778|851184.177|1083954.137|300
P6308|-1|0|33|0.99995|200000|-3500000
P6361|-8|12|-102|17.5|29.5|2500000|0
P6374|-1|0|21|1|300000|0
P6375|-1|0|24|1|300000|0
P6376|-1|0|27|1|300000|0
P6377|-1|0|30|1|300000|0
P6378|-1|0|33|1|300000|0
P6379|-1|0|36|1|300000|0
P6380|-1|0|39|1|300000|0
P6390|-8|19.3333333333333|-80.5666666666667|19.3333333333333|19.7|899160|579120
P6645|-13|44|-68.5|60|46|0|0
P6702|-1|0|-60|0.9996|500000|10000000
P6716|-1|0|105.625|1.000024|50000|1300000
P6717|-1|0|105.625|1.00002514|50000|1300000
P6718|-1|0|96.875|1|50000|1400000
P6719|-1|0|96.875|0.99999387|50000|1500000
P6725|-1|0|63|0.9996|500000|10000000
P6726|-1|0|69|0.9996|500000|10000000
P6727|-1|0|75|0.9996|500000|10000000
P6728|-1|0|81|0.9996|500000|10000000
P6729|-1|0|93|0.9996|500000|10000000
P6730|-1|0|99|0.9996|500000|10000000
P6731|-1|0|171|0.9996|500000|10000000
P6741|-1|44.5|-117.833333333333|1.00016|40000|0
P6742|-1|44.5|-117.833333333333|1.00016|39999.99999984|0
P6743|-1|41.75|-121.75|1.0002|80000|0
P6744|-1|41.75|-121.75|1.0002|79999.99999968|0
P6745|-5|44.6666666666667|-121.25|1.00012|80000|130000
P6746|-5|44.6666666666667|-121.25|1.00012|79999.99999968|130000.00001472
P6747|-5|43.6666666666667|-119.75|1.0002|120000|60000
P6748|-5|43.6666666666667|-119.75|1.0002|119999.99999952|59999.99999976
P6749|-1|42.5|-123.333333333333|1.00007|40000|0
P6750|-1|42.5|-123.333333333333|1.00007|39999.99999984|0
P6751|-5|45.6666666666667|-120.5|1.000008|150000|30000
P6752|-5|45.6666666666667|-120.5|1.000008|150000.00001464|30000.00001512
P6753|-17|45.9166666666667|-123|295|295|1|7000000|-3000000
P6754|-17|45.9166666666667|-123|295|295|1|7000000.00000248|-2999999.999988
P6755|-1|42.8333333333333|-123.333333333333|1.000023|50000|0
P6756|-1|42.8333333333333|-123.333333333333|1.000023|50000.00001504|0
P6757|-1|44.5|-121|1.00011|80000|0
P6758|-1|44.5|-121|1.00011|79999.99999968|0
P6759|-1|43.75|-123.166666666667|1.000015|50000|0
P6760|-1|43.75|-123.166666666667|1.000015|50000.00001504|0
P6761|-1|41.75|-123.333333333333|1.000043|50000|0
P6762|-1|41.75|-123.333333333333|1.000043|50000.00001504|0
P6763|-1|45|-122.333333333333|1.00005|10000|0
P6764|-1|45|-122.333333333333|1.00005|10000.0000152|0
P6765|-1|45|-118|1.00013|40000|0
P6766|-1|45|-118|1.00013|39999.99999984|0
P6767|-1|43.25|-117|1.0001|80000|0
P6768|-1|43.25|-117|1.0001|79999.99999968|0
P6769|-17|44.75|-124.05|5|5|1|-300000|-4600000
P6770|-17|44.75|-124.05|5|5|1|-299999.9999988|-4600000.00001208
P6771|-1|45.25|-119.166666666667|1.000045|60000|0
P6772|-1|45.25|-119.166666666667|1.000045|59999.99999976|0
P6773|-1|45.0833333333333|-118.333333333333|1.000175|30000|0
P6774|-1|45.0833333333333|-118.333333333333|1.000175|30000.00001512|0
P6775|-5|45.5|-122.75|1.000002|100000|50000
P6776|-5|45.5|-122.75|1.000002|99999.9999996|50000.00001504
P6777|-1|44.3333333333333|-123.083333333333|1.00001|50000|0
P6778|-1|44.3333333333333|-123.083333333333|1.00001|50000.00001504|0
P6779|-1|44.0833333333333|-122.5|1.000155|0|0
P6780|-1|44.0833333333333|-122.5|1.000155|0|0
P6869|-1|0|20|1|500000|0
P6877|-1|0|12|0.9985|7000000|0
P6878|-1|0|12|1|3000000|0
P6920|-8|36|-98.25|39.5|37.5|400000|0
P6921|-8|36|-98.25|39.5|37.5|399999.99998984|0
P6928|-35|30|0|0|0
P6929|-16|90|0|0|0
P6930|-16|-90|0|0|0
P6952|-1|0|102|0.9999|0|500000
P6953|-1|0|105|0.9999|0|500000
P6954|-1|0|108|0.9999|0|500000
P6955|-1|0|107.75|0.9999|0|500000
P6961|-8|41|20|39|43|0|0
P6965|-33|44.7833333333333|-87|45.4833333333333|47.0833333333333|609601.219202438|0|1.0000382
P6994|-1|37.75|-122.45|1.000007e-06|48000|24000
P6995|-1|37.75|-122.45|1.000007e-06|48000|24000
P7043|-5|43.2|-95.25|1.000052|3505207.01041402|2926085.8521717
P7044|-5|43.1666666666667|-92.75|1.000043|3810007.62001524|2987045.97409195
P7045|-1|40.25|-91.2|1.000035|4114808.22961646|2529845.05969012
P7046|-5|42.5333333333333|-94.8333333333333|1.000045|4419608.83921768|2621285.24257049
P7047|-5|42.65|-92.25|1.000032|4724409.4488189|2712725.42545085
P7048|-1|40.25|-95.7333333333333|1.000039|5029210.05842012|2011684.02336805
P7049|-1|40.25|-94.6333333333333|1.000045|5334010.66802134|2072644.14528829
P7050|-1|40.25|-93.7166666666667|1.000033|5638811.27762256|2133604.26720853
P7051|-1|40.25|-92.8166666666667|1.000027|5943611.88722378|2194564.38912878
P7052|-5|41.8333333333333|-91.6666666666667|1.00002|6248412.49682499|2438404.87680975
P7053|-1|40.25|-90.5333333333333|1.000027|6553213.10642621|2316484.63296927
P7054|-5|40.9166666666667|-93.75|1.000037|6858013.71602743|1889763.77952756
P7055|-1|40.25|-91.9166666666667|1.00002|7162814.32562865|1950723.9014478
P7056|-1|40.25|-91.25|1.000018|7467614.93522987|1889763.77952756
P7089|-1|48.5|-112.5|1.00016|150000|0
P7090|-1|48.5|-112.5|1.00016|150000.00001464|0
P7091|-1|48|-112.5|1.00019|100000|0
P7092|-1|48|-112.5|1.00019|99999.9999996|0
P7093|-5|48.5|-111|1.000145|150000|200000
P7094|-5|48.5|-111|1.000145|150000.00001464|199999.9999992
P7095|-5|48.5|-108.5|1.00012|200000|150000
P7096|-5|48.5|-108.5|1.00012|199999.9999992|150000.00001464
P7097|-5|48.3333333333333|-105.5|1.00012|200000|100000
P7098|-5|48.3333333333333|-105.5|1.00012|199999.9999992|99999.9999996
P7099|-5|48.3333333333333|-105.5|1.00009|100000|50000
P7100|-5|48.3333333333333|-105.5|1.00009|99999.9999996|49999.99971024
P7101|-1|44.75|-107.75|1.000148|200000|0
P7102|-1|44.75|-107.75|1.000148|199999.9999992|0
P7103|-5|46.25|-111.25|1.000185|100000|100000
P7104|-5|46.25|-111.25|1.000185|99999.9999996|99999.9999996
P7105|-5|45.7833333333333|-108.416666666667|1.0001515|200000|50000
P7106|-5|45.7833333333333|-108.416666666667|1.0001515|199999.9999992|50000.00001504
P7107|-1|42.6666666666667|-108.333333333333|1.00024|100000|0
P7108|-1|42.6666666666667|-108.333333333333|1.00024|99999.99998984|0
P7129|-1|37.75|-122.45|1.000007|48000|24000
P7130|-1|37.75|-122.45|1.000007|48000|24000
P7141|-1|31.7340969444444|35.2120805555556|1|170251.555|126867.909
P7143|-1|40.55|-84.95|1.000034|240000|36000
P7144|-1|40.55|-84.95|1.000034|240000|36000
P7145|-1|40.9|-85.05|1.000031|240000|36000
P7146|-1|40.9|-85.05|1.000031|240000|36000
P7147|-1|39|-85.85|1.000026|240000|36000
P7148|-1|39|-85.85|1.000026|240000|36000
P7149|-1|40.45|-87.3|1.000029|240000|36000
P7150|-1|40.45|-87.3|1.000029|240000|36000
P7151|-1|40.05|-85.4|1.000038|240000|36000
P7152|-1|40.05|-85.4|1.000038|240000|36000
P7153|-1|39.6|-86.5|1.000036|240000|36000
P7154|-1|39.6|-86.5|1.000036|240000|36000
P7155|-1|39|-86.3|1.00003|240000|36000
P7156|-1|39|-86.3|1.00003|240000|36000
P7157|-1|40.4|-86.65|1.000026|240000|36000
P7158|-1|40.4|-86.65|1.000026|240000|36000
P7159|-1|40.55|-86.4|1.000028|240000|36000
P7160|-1|40.55|-86.4|1.000028|240000|36000
P7161|-1|38.15|-85.6|1.000021|240000|36000
P7162|-1|38.15|-85.6|1.000021|240000|36000
P7163|-1|39.15|-87.15|1.000024|240000|36000
P7164|-1|39.15|-87.15|1.000024|240000|36000
P7165|-1|40.15|-86.6|1.000032|240000|36000
P7166|-1|40.15|-86.6|1.000032|240000|36000
P7167|-1|38.1|-86.5|1.000025|240000|36000
P7168|-1|38.1|-86.5|1.000025|240000|36000
P7169|-1|38.45|-87.1|1.000018|240000|36000
P7170|-1|38.45|-87.1|1.000018|240000|36000
P7171|-1|38.65|-84.9|1.000029|240000|36000
P7172|-1|38.65|-84.9|1.000029|240000|36000
P7173|-1|39.1|-85.65|1.000036|240000|36000
P7174|-1|39.1|-85.65|1.000036|240000|36000
P7175|-1|41.25|-84.95|1.000036|240000|36000
P7176|-1|41.25|-84.95|1.000036|240000|36000
P7177|-1|38.2|-86.95|1.00002|240000|36000
P7178|-1|38.2|-86.95|1.00002|240000|36000
P7179|-1|40.65|-85.85|1.000033|240000|36000
P7180|-1|40.65|-85.85|1.000033|240000|36000
P7181|-1|39.25|-85.05|1.000038|240000|36000
P7182|-1|39.25|-85.05|1.000038|240000|36000
P7183|-1|39.95|-87.3|1.000025|240000|36000
P7184|-1|39.95|-87.3|1.000025|240000|36000
P7185|-1|40.9|-86.3|1.000031|240000|36000
P7186|-1|40.9|-86.3|1.000031|240000|36000
P7187|-1|38.15|-87.65|1.000013|240000|36000
P7188|-1|38.15|-87.65|1.000013|240000|36000
P7189|-1|40.35|-85.7|1.000034|240000|36000
P7190|-1|40.35|-85.7|1.000034|240000|36000
P7191|-1|39.9|-86|1.000034|240000|36000
P7192|-1|39.9|-86|1.000034|240000|36000
P7193|-1|39.65|-85.8|1.000036|240000|36000
P7194|-1|39.65|-85.8|1.000036|240000|36000
P7195|-1|37.95|-86.15|1.000027|240000|36000
P7196|-1|37.95|-86.15|1.000027|240000|36000
P7197|-1|39.75|-85.45|1.000043|240000|36000
P7198|-1|39.75|-85.45|1.000043|240000|36000
P7199|-1|40.35|-86.15|1.000031|240000|36000
P7200|-1|40.35|-86.15|1.000031|240000|36000
P7201|-1|40.65|-85.5|1.000034|240000|36000
P7202|-1|40.65|-85.5|1.000034|240000|36000
P7203|-1|38.7|-85.95|1.000022|240000|36000
P7204|-1|38.7|-85.95|1.000022|240000|36000
P7205|-1|40.7|-87.1|1.000027|240000|36000
P7206|-1|40.7|-87.1|1.000027|240000|36000
P7207|-1|40.3|-85|1.000038|240000|36000
P7208|-1|40.3|-85|1.000038|240000|36000
P7209|-1|38.55|-85.35|1.000028|240000|36000
P7210|-1|38.55|-85.35|1.000028|240000|36000
P7211|-1|38.8|-85.8|1.000025|240000|36000
P7212|-1|38.8|-85.8|1.000025|240000|36000
P7213|-1|39.3|-86.15|1.000031|240000|36000
P7214|-1|39.3|-86.15|1.000031|240000|36000
P7215|-1|38.4|-87.45|1.000015|240000|36000
P7216|-1|38.4|-87.45|1.000015|240000|36000
P7217|-1|41.25|-85.45|1.000037|240000|36000
P7218|-1|41.25|-85.45|1.000037|240000|36000
P7219|-1|40.7|-87.4|1.000026|240000|36000
P7220|-1|40.7|-87.4|1.000026|240000|36000
P7221|-1|40.9|-86.75|1.000027|240000|36000
P7222|-1|40.9|-86.75|1.000027|240000|36000
P7223|-1|38.95|-86.5|1.000028|240000|36000
P7224|-1|38.95|-86.5|1.000028|240000|36000
P7225|-1|39.45|-86.95|1.000031|240000|36000
P7226|-1|39.45|-86.95|1.000031|240000|36000
P7227|-1|39.15|-86.9|1.000026|240000|36000
P7228|-1|39.15|-86.9|1.000026|240000|36000
P7229|-1|39.6|-87.35|1.000022|240000|36000
P7230|-1|39.6|-87.35|1.000022|240000|36000
P7231|-1|37.8|-86.7|1.00002|240000|36000
P7232|-1|37.8|-86.7|1.00002|240000|36000
P7233|-1|37.85|-87.3|1.000015|240000|36000
P7234|-1|37.85|-87.3|1.000015|240000|36000
P7235|-1|37.75|-87.95|1.000013|240000|36000
P7236|-1|37.75|-87.95|1.000013|240000|36000
P7237|-1|39.7|-85.05|1.000044|240000|36000
P7238|-1|39.7|-85.05|1.000044|240000|36000
P7239|-1|38.9|-85.3|1.000038|240000|36000
P7240|-1|38.9|-85.3|1.000038|240000|36000
P7241|-1|39.3|-85.9|1.00003|240000|36000
P7242|-1|39.3|-85.9|1.00003|240000|36000
P7243|-1|37.75|-87.05|1.000014|240000|36000
P7244|-1|37.75|-87.05|1.000014|240000|36000
P7245|-1|41.5|-85|1.000041|240000|36000
P7246|-1|41.5|-85|1.000041|240000|36000
P7247|-1|38.9|-87.5|1.000017|240000|36000
P7248|-1|38.9|-87.5|1.000017|240000|36000
P7249|-1|40.2|-86.9|1.000026|240000|36000
P7250|-1|40.2|-86.9|1.000026|240000|36000
P7251|-1|37.8|-87.55|1.000015|240000|36000
P7252|-1|37.8|-87.55|1.000015|240000|36000
P7253|-1|39.25|-87.45|1.00002|240000|36000
P7254|-1|39.25|-87.45|1.00002|240000|36000
P7255|-1|40.55|-85.25|1.000034|240000|36000
P7256|-1|40.55|-85.25|1.000034|240000|36000
P7378|-1|45.7061111111111|-90.6222222222222|1.0000495683|172821.9461|0.0017
P7379|-1|45.7061111111111|-90.6222222222222|1.0000495683|172821.945948692|0.00182880365760732
P7380|-5|46.6696483772222|-91.1527777777778|1.0000331195|228600.4575|148551.4837
P7381|-5|46.6696483772222|-91.1527777777778|1.0000331195|228600.457505715|148551.483566167
P7382|-5|45.8987148658333|-92.4577777777778|1.0000383841|64008.1276|59445.9043
P7383|-5|45.8987148658333|-92.4577777777778|1.0000383841|64008.1277114554|59445.9041910084
P7384|-1|45.8833333333333|-91.9166666666667|1.0000385418|59131.3183|0.0041
P7385|-1|45.8833333333333|-91.9166666666667|1.0000385418|59131.3182626365|0.00396240792481585
P7386|-1|45.4388888888889|-88.1416666666667|1.0000552095|133502.6683|0.0063
P7387|-1|45.4388888888889|-88.1416666666667|1.0000552095|133502.668224536|0.0064008128016256
P7388|-1|44.0055555555556|-88.6333333333333|1.0000673004|275844.5533|0.0157
P7389|-1|44.0055555555556|-88.6333333333333|1.0000673004|275844.553213106|0.0158496316992634
P7390|-1|45.4333333333333|-90.2555555555556|1.0000677153|220980.4419|0.0085
P7391|-1|45.4333333333333|-90.2555555555556|1.0000677153|220980.441960884|0.00853441706883414
P7392|-5|45.7042237702778|-89.5444444444444|1.0000686968|70104.1401|57588.0346
P7393|-5|45.7042237702778|-89.5444444444444|1.0000686968|70104.1402082804|57588.0347472695
P7394|-1|44.5555555555556|-90.4888888888889|1.0000649554|227990.8546|0.0109
P7395|-1|44.5555555555556|-90.4888888888889|1.0000649554|227990.854457709|0.0109728219456439
P7396|-5|45.9000991313889|-91.1166666666667|1.0000573461|216713.2336|120734.1631
P7397|-5|45.9000991313889|-91.1166666666667|1.0000573461|216713.233731268|120734.163169926
P7398|-5|46.0778440905556|-89.4888888888889|1.0000730142|134417.0689|50337.1092
P7399|-5|46.0778440905556|-89.4888888888889|1.0000730142|134417.068834138|50337.1092710185
P7424|-5|45.9612198333333|-91.7833333333333|1.0000475376|234086.8682|188358.6058
P7425|-5|45.9612198333333|-91.7833333333333|1.0000475376|234086.868173736|188358.605943612
P7426|-1|45.1333333333333|-91.85|1.0000486665|93150|0.0029
P7427|-1|45.1333333333333|-91.85|1.0000486665|93150|0.00304800609601219
P7428|-1|43|-88|1.00002|31600|4600
P7429|-1|43|-88|1.00002|31599.9998983998|4599.9998983998
P7430|-1|43.4813888888889|-91.7972222222222|1.0000382778|175260.3502|0.0048
P7431|-1|43.4813888888889|-91.7972222222222|1.0000382778|175260.3502159|0.00487680975361951
P7432|-5|44.9778568986111|-91.2944444444444|1.0000391127|60045.72|44091.4346
P7433|-5|44.9778568986111|-91.2944444444444|1.0000391127|60045.7200914402|44091.434493269
P7434|-1|43.6|-90.7083333333333|1.0000463003|199949.1989|0.0086
P7435|-1|43.6|-90.7083333333333|1.0000463003|199949.198983998|0.00853441706883414
P7436|-1|44.4|-87.2722222222222|1.0000187521|158801.1176|0.0023
P7437|-1|44.4|-87.2722222222222|1.0000187521|158801.117602235|0.00243840487680975
P7438|-1|44.4083333333333|-91.8944444444444|1.0000410324|51816.104|0.003
P7439|-1|44.4083333333333|-91.8944444444444|1.0000410324|51816.1039370079|0.00304800609601219
P7440|-5|44.8722811263889|-91.2888888888889|1.000035079|120091.4402|91687.9239
P7441|-5|44.8722811263889|-91.2888888888889|1.000035079|120091.44018288|91687.9239014478
P7450|-1|44.2533351277778|-90.8442965194444|1.0000353|27000|25000
P7451|-1|44.2533351277778|-90.8442965194444|1.0000353|27000|24999.9998983998
P7452|-5|45.1542371052778|-89.0333333333333|1.0000627024|198425.197|105279.7829
P7453|-5|45.1542371052778|-89.0333333333333|1.0000627024|198425.196850394|105279.782880366
P7454|-1|44.8444444444444|-89.7333333333333|1.0000599003|116129.0323|0.0058
P7455|-1|44.8444444444444|-89.7333333333333|1.0000599003|116129.032258065|0.00579121158242317
P7456|-5|44.9009044236111|-89.77|1.000053289|74676.1493|55049.2669
P7457|-5|44.9009044236111|-89.77|1.000053289|74676.1493522987|55049.2669545339
P7458|-1|44.6916666666667|-87.7111111111111|1.0000234982|238658.8794|0.0032
P7459|-1|44.6916666666667|-87.7111111111111|1.0000234982|238658.879451359|0.00304800609601219
P7460|-1|44.7166666666667|-88.4166666666667|1.0000362499|105461.0121|0.0029
P7461|-1|44.7166666666667|-88.4166666666667|1.0000362499|105461.012141224|0.00304800609601219
P7462|-1|44.3972222222222|-87.9083333333333|1.0000236869|182880.3676|0.0033
P7463|-1|44.3972222222222|-87.9083333333333|1.0000236869|182880.367589535|0.00335280670561341
P7464|-5|44.6361488719444|-92.2277777777778|1.0000362977|167640.3354|86033.0876
P7465|-5|44.6361488719444|-92.2277777777778|1.0000362977|167640.335280671|86033.0877317755
P7466|-1|44.6611111111111|-92.6333333333333|1.0000433849|141732.2823|0.0059
P7467|-1|44.6611111111111|-92.6333333333333|1.0000433849|141732.282245365|0.00579121158242317
P7468|-5|44.4168239752778|-89.5|1.000039936|56388.1128|50022.1874
P7469|-5|44.4168239752778|-89.5|1.000039936|56388.1127762256|50022.1874523749
P7470|-1|43.9194444444444|-91.0666666666667|1.0000495976|250546.1013|0.0234
P7471|-1|43.9194444444444|-91.0666666666667|1.0000495976|250546.101397003|0.0234696469392939
P7472|-1|44.0361111111111|-88.6055555555556|1.000032144|262433.3253|0.0096
P7473|-1|44.0361111111111|-88.6055555555556|1.000032144|262433.32517145|0.0094488188976378
P7474|-1|44.0361111111111|-92.6333333333333|1.0000381803|165506.7302|0.0103
P7475|-1|44.0361111111111|-92.6333333333333|1.0000381803|165506.73009906|0.0103632207264415
P7476|-5|45.1778220858333|-90.4833333333333|1.0000597566|187147.5744|107746.7522
P7477|-5|45.1778220858333|-90.4833333333333|1.0000597566|187147.574295149|107746.752146304
P7478|-1|43.1611111111111|-91.3666666666667|1.0000361538|256946.9138|0.0041
P7479|-1|43.1611111111111|-91.3666666666667|1.0000361538|256946.913893828|0.00396240792481585
P7480|-1|43.4202777777778|-88.8166666666667|1.0000333645|185013.9709|0.007
P7481|-1|43.4202777777778|-88.8166666666667|1.0000333645|185013.970942342|0.00701041402082804
P7482|-5|44.3625954694444|-90|1.0000421209|208483.6173|134589.754
P7483|-5|44.3625954694444|-90|1.0000421209|208483.617272035|134589.753924308
P7484|-1|43.3666666666667|-90|1.0000365285|147218.6942|0.0037
P7485|-1|43.3666666666667|-90|1.0000365285|147218.694132588|0.00365760731521463
P7486|-1|42.7194444444444|-88.5|1.0000286569|244754.8893|0.0049
P7487|-1|42.7194444444444|-88.5|1.0000286569|244754.889204978|0.00487680975361951
P7488|-5|43.4625466458333|-89.3944444444444|1.00003498|169164.3381|111569.6134
P7489|-5|43.4625466458333|-89.3944444444444|1.00003498|169164.338023876|111569.613512827
P7490|-5|43.200055605|-90.9388888888889|1.0000349151|113690.6274|53703.1201
P7491|-5|43.200055605|-90.9388888888889|1.0000349151|113690.627381255|53703.1202438405
P7492|-5|43.0695160375|-89.4222222222222|1.0000384786|247193.2944|146591.9896
P7493|-5|43.0695160375|-89.4222222222222|1.0000384786|247193.294386589|146591.989636779
P7494|-1|41.4722222222222|-88.775|1.0000346418|263347.7263|0.0076
P7495|-1|41.4722222222222|-88.775|1.0000346418|263347.726390653|0.00762001524003048
P7496|-1|41.4111111111111|-90.8|1.0000349452|242316.4841|0.01
P7497|-1|41.4111111111111|-90.8|1.0000349452|242316.484023368|0.0100584201168402
P7498|-5|42.6375622769444|-89.8388888888889|1.0000390487|170078.7403|45830.2947
P7499|-5|42.6375622769444|-89.8388888888889|1.0000390487|170078.74015748|45830.2948437897
P7500|-5|43.8070001177778|-89.2416666666667|1.0000344057|150876.3018|79170.7795
P7501|-5|43.8070001177778|-89.2416666666667|1.0000344057|150876.301752604|79170.7793751588
P7502|-1|42.5388888888889|-90.1611111111111|1.0000394961|113081.0261|0.0045
P7503|-1|42.5388888888889|-90.1611111111111|1.0000394961|113081.026162052|0.00457200914401829
P7504|-1|42.2166666666667|-87.8944444444444|1.0000260649|185928.3728|0.0009
P7505|-1|42.2166666666667|-87.8944444444444|1.0000260649|185928.372771146|0.000914401828803658
P7506|-1|43.2666666666667|-87.55|1.0000233704|79857.7614|0.0012
P7507|-1|43.2666666666667|-87.55|1.0000233704|79857.7615443231|0.00121920243840488
P7508|-1|43.4511111111111|-91.3166666666667|1.0000319985|130454.6598|0.0033
P7509|-1|43.4511111111111|-91.3166666666667|1.0000319985|130454.659690119|0.00335280670561341
P7510|-5|44.0000739286111|-90.6416666666667|1.0000434122|204521.209|121923.9861
P7511|-5|44.0000739286111|-90.6416666666667|1.0000434122|204521.209042418|121923.986182372
P7512|-5|43.3223129275|-90.4305555555556|1.0000375653|202387.6048|134255.4253
P7513|-5|43.3223129275|-90.4305555555556|1.0000375653|202387.60477521|134255.425450851
P7514|-1|41.9444444444444|-89.0722222222222|1.0000337311|146304.2926|0.0068
P7515|-1|41.9444444444444|-89.0722222222222|1.0000337311|146304.292608585|0.00670561341122682
P7516|-1|42.8194444444444|-89.9|1.0000373868|185623.5716|0.0051
P7517|-1|42.8194444444444|-89.9|1.0000373868|185623.571551943|0.00518161036322073
P7518|-5|43.5750329397222|-90.7833333333333|1.0000408158|222504.4451|47532.0602
P7519|-5|43.5750329397222|-90.7833333333333|1.0000408158|222504.44500889|47532.0603505207
P7520|-5|42.6694620969444|-88.5416666666667|1.0000367192|232562.8651|111088.2224
P7521|-5|42.6694620969444|-88.5416666666667|1.0000367192|232562.86512573|111088.222402845
P7522|-1|42.9180555555556|-88.0638888888889|1.00003738|120091.4415|0.003
P7523|-1|42.9180555555556|-88.0638888888889|1.00003738|120091.441402083|0.00304800609601219
P7524|-1|42.5694444444444|-88.225|1.0000346179|208788.418|0.0034
P7525|-1|42.5694444444444|-88.225|1.0000346179|208788.417881636|0.00335280670561341
P7526|-5|44.1139440458333|-89.2416666666667|1.0000392096|120091.4402|45069.7587
P7527|-5|44.1139440458333|-89.2416666666667|1.0000392096|120091.44018288|45069.7588011176
P7687|-1|0|68.5166666666667|1|1300000|14743.5
P7688|-1|0|71.5166666666667|1|2300000|14743.5
P7689|-1|0|74.5166666666667|1|3300000|14743.5
P7690|-1|0|77.5166666666667|1|4300000|14743.5
P7691|-1|0|80.5166666666667|1|5300000|14743.5
P7722|-8|24|80|12.472955|35.1728044444444|4000000|4000000
P7723|-8|16.25543298|80.875|13.75|18.75|1000000|1000000
P7724|-8|28.00157897|94.5|27|29|1000000|1000000
P7725|-8|26.00257703|92.75|24.6666666666667|27.3333333333333|1000000|1000000
P7726|-8|25.87725247|85.875|24.625|27.125|1000000|1000000
P7727|-8|28.62510126|77|28.375|28.875|1000000|1000000
P7728|-8|22.37807121|71.375|20.7916666666667|23.9583333333333|1000000|1000000
P7729|-8|29.25226266|76|28.0833333333333|30.4166666666667|1000000|1000000
P7730|-8|31.75183497|77.375|30.75|32.75|1000000|1000000
P7731|-8|34.75570874|76.5|33.0833333333333|36.4166666666667|1000000|1000000
P7732|-8|23.62652682|85.625|22.5416666666667|24.7083333333333|1000000|1000000
P7733|-8|24.00529821|78.375|22|26|1000000|1000000
P7734|-8|18.88015774|76.75|16.625|21.125|1000000|1000000
P7735|-8|24.75060911|94|24.0833333333333|25.4166666666667|1000000|1000000
P7736|-8|25.62524747|91.375|25.2083333333333|26.0416666666667|1000000|1000000
P7737|-8|26.12581974|94.375|25.375|26.875|1000000|1000000
P7738|-8|25.63452135|93.5|23.0416666666667|28.2083333333333|1000000|1000000
P7739|-8|20.25305174|84.375|18.5833333333333|21.9166666666667|1000000|1000000
P7740|-8|31.00178226|75.375|30|32|1000000|1000000
P7741|-8|26.88505546|73.875|24.2916666666667|29.4583333333333|1000000|1000000
P7742|-8|27.13270823|80.875|24.875|29.375|1000000|1000000
P7743|-8|30.0017132|79.375|29|31|1000000|1000000
P7744|-1|10.25|93.25|0.9999428|1000000|1000000
P7745|-1|21|82.25|0.9998332|1000000|1000000
P7746|-1|15.375|74|0.9999913|1000000|1000000
P7747|-1|15.125|76.375|0.9998012|1000000|1000000
P7748|-1|10.5|76|0.9999177|1000000|1000000
P7749|-1|10|73.125|0.9999536|1000000|1000000
P7750|-1|23.125|92.75|0.9999821|1000000|1000000
P7751|-1|27.625|88.5|0.9999926|1000000|1000000
P7752|-1|10.875|78.375|0.9997942|1000000|1000000
P7753|-1|23.75|91.75|0.9999822|1000000|1000000
P7754|-1|24.375|87.875|0.9998584|1000000|1000000
P7802|-8|42.6678756833333|25.5|42|43.3333333333333|500000|4725824.3591
P7818|-1|0.0833333333333333|23.5|1|1300000|0
P7819|-1|0.0833333333333333|26.5|1|2300000|0
P7820|-1|0.0833333333333333|29.5|1|3300000|0
P7821|-1|0.0833333333333333|32.5|1|4300000|0
P7822|-1|0.0833333333333333|35.5|1|5300000|0
P7823|-1|0.0833333333333333|38.5|1|6300000|0
P7824|-1|0.0833333333333333|41.5|1|7300000|0
P7875|-1|-15.9666666666667|-5.71666666666667|1|300000|2000000
P7876|-1|-15.9666666666667|-5.71666666666667|1|299483.737|2000527.879
P7993|-1|0|117.883333333333|1.0000044|50000|4100000
P7994|-1|0|115.25|1.0000022|60000|2700000
P7995|-1|0|122.333333333333|1.00000298|50000|2300000
P7996|-1|0|115.433333333333|0.99999592|50000|4000000
P7997|-1|0|113.666666666667|0.99999796|50000|3050000
P7998|-1|0|105.625|1.00002514|50000|1400000
P7999|-1|0|96.875|0.99999387|50000|1600000
P8000|-1|0|115.933333333333|1.000019|40000|4100000
P8001|-1|0|121.883333333333|1.0000055|50000|4050000
P8002|-1|0|114.066666666667|1.00000236|50000|2750000
P8003|-1|0|114.583333333333|1.00000628|50000|3450000
P8004|-1|0|121.5|1.00004949|60000|3800000
P8005|-1|0|114.983333333333|1.00000314|50000|3650000
P8006|-1|0|114.315277777778|1.000014|55000|3700000
P8007|-1|0|116.933333333333|0.9999989|50000|2550000
P8008|-1|0|128.75|1.0000165|50000|2100000
P8009|-1|0|115.366666666667|1.00000157|50000|3750000
P8010|-1|0|115.166666666667|1.0000055|50000|4050000
P8011|-1|0|115.816666666667|0.99999906|50000|3900000
P8012|-1|0|118.6|1.00000135|50000|2500000
P8033|-1|0|-63|0.9996|500000.0001016|0
P8034|-1|0|-57|0.9996|500000.0001016|0
P8040|-7|48.0384638888889|31.8041805555556|0|0
P8041|-7|48.2087611111111|34.0409222222222|0|0
P8061|-4|32.25|-111.4|45|45|1.00011|48768|243840
P8062|-1|31.25|-112.166666666667|1.00009|548640|304800
P8063|-1|31.5|-113.166666666667|1.000055|182880|0
P8064|-5|30.5|-110.75|0.9998|9144|-188976
P8080|-1|0|-61.5|0.9999|24500000|0
P8081|-1|0|-64.5|0.9999|25500000|0
P8087|-8|65|-19|64.25|65.75|2700000|300000
P8273|-1|43.5|-117.666666666667|1.00014|90000|0
P8274|-1|43.5|-117.666666666667|1.00014|90000.00001488|0
P8275|-1|43.5|-119|1.00022|20000|0
P8276|-1|43.5|-119|1.00022|19999.99999992|0
P8277|-5|45.5833333333333|-123.416666666667|1.000045|30000|20000
P8278|-5|45.5833333333333|-123.416666666667|1.000045|30000.00001512|19999.99999992
P8279|-1|44.25|-119.633333333333|1.00012|20000|0
P8280|-1|44.25|-119.633333333333|1.00012|19999.99999992|0
P8281|-1|41.75|-118.416666666667|1.00019|80000|0
P8282|-1|41.75|-118.416666666667|1.00019|79999.99999968|0
P8283|-5|45.25|-117.25|1.000085|40000|70000
P8284|-5|45.25|-117.25|1.000085|39999.99999984|70000.00001496
P8285|-5|42|-122.25|1.00004|60000|-60000
P8286|-5|42|-122.25|1.00004|59999.99999976|-59999.99999976
P8287|-5|47|-120.25|0.99927|30000|290000
P8288|-5|47|-120.25|0.99927|30000.00001512|290000.00001408
P8289|-5|46.1666666666667|-120.5|1|100000|140000
P8290|-5|46.1666666666667|-120.5|1|99999.9999996|139999.99999944
P8291|-5|43.5|-120.5|1.00006|40000|-80000
P8292|-5|43.5|-120.5|1.00006|39999.99999984|-79999.99999968
P8293|-1|41.75|-117.583333333333|1.00018|70000|0
P8294|-1|41.75|-117.583333333333|1.00018|70000.00001496|0
P8295|-5|46.1666666666667|-119|1.000025|50000|130000
P8296|-5|46.1666666666667|-119|1.000025|50000.00001504|130000.00001472
P8297|-5|44|-118|1.00017|60000|0
P8298|-5|44|-118|1.00017|59999.99999976|0
P8299|-1|41.75|-120.333333333333|1.000215|70000|0
P8300|-1|41.75|-120.333333333333|1.000215|70000.00001496|0
P8301|-5|42.5|-122.583333333333|1.00015|10000|60000
P8302|-5|42.5|-122.583333333333|1.00015|10000.0000152|59999.99999976
P8303|-5|45.25|-119|1.00014|30000|90000
P8304|-5|45.25|-119|1.00014|30000.00001512|90000.00001488
P8305|-1|45.25|-117.5|1.000195|60000|0
P8306|-1|45.25|-117.5|1.000195|59999.99999976|0
P8307|-5|42.5|-120|1.000245|40000|60000
P8308|-5|42.5|-120|1.000245|39999.99999984|59999.99999976
P8309|-1|43|-122|1.000223|20000|0
P8310|-1|43|-122|1.000223|19999.99999992|0
P8373|-1|36.25|-114.966666666667|1.0001|100000|200000
P8374|-1|36.25|-114.966666666667|1.0001|99999.99998984|200000.00001016
P8375|-1|36.25|-114.966666666667|1.000135|300000|400000
P8376|-1|36.25|-114.966666666667|1.000135|300000|399999.99998984
P8389|-1|0|141|0.999929|300000|2000000
P8432|-1|22.2123972222222|113.536469444444|1|20000|20000
P8440|-36|-18.9|46.4372291666667|18.9|0.9995|400000|800000
P8458|-1|37.5|-101.6|1.000156|457200.914401829|0
P8459|-1|37.5|-100.95|1.000134|762001.524003048|0
P8490|-1|37.5|-100.35|1.000116|1066802.13360427|0
P8491|-1|37.5|-99.45|1.000082|1371602.74320549|0
P8492|-1|37.5|-98.6666666666667|1.000078|1676403.35280671|0
P8493|-1|37.5|-98.15|1.000068|1981203.96240793|0
P8494|-1|37.5|-97.3333333333333|1.000049|2286004.57200914|0
P8495|-5|39.1666666666667|-96.5|1.000044|2590805.18161036|182880.365760732
P8498|-5|38.5|-96.5|1.00005|2895605.79121158|91440.1828803658
P8499|-5|39.6333333333333|-95.75|1.00004|3200406.4008128|213360.426720853
P8500|-5|39.1|-95.25|1.000033|3505207.01041402|182880.365760732
P8501|-1|36.75|-101.416666666667|1.00014|3810007.62001524|0
P8502|-1|36.75|-100.4|1.000109|4114808.22961646|0
P8503|-1|36.75|-99.6666666666667|1.000097|4419608.83921768|0
P8504|-1|36.75|-99.2|1.000087|4724409.4488189|0
P8505|-1|36.75|-98.55|1.000069|5029210.05842012|0
P8506|-5|37.7666666666667|-97.5|1.000059|5334010.66802134|121920.243840488
P8507|-5|37.1833333333333|-97.5|1.000055|5638811.27762256|60960.1219202439
P8515|-1|36.75|-95.9666666666667|1.000034|5943611.88722378|0
P8516|-1|36.75|-95.0833333333333|1.000031|6248412.49682499|0
P8825|-1|42|-114|0.9996|2500000|1200000
P8854|-37|0|0|0
P8855|-37|-90|0|0
P8856|-37|150|0|0
P9058|-1|0|103|0.9999|500000|0
P9190|-13|-40|175|-30|-50|0|0
P9192|-1|0|104|0.9999|500000|0
P9193|-1|0|104.5|0.9999|500000|0
P9194|-1|0|104.75|0.9999|500000|0
P9195|-1|0|105.5|0.9999|500000|0
P9196|-1|0|105.75|0.9999|500000|0
P9197|-1|0|106|0.9999|500000|0
P9198|-1|0|106.25|0.9999|500000|0
P9199|-1|0|106.5|0.9999|500000|0
P9200|-1|0|107|0.9999|500000|0
P9201|-1|0|107.25|0.9999|500000|0
P9202|-1|0|107.5|0.9999|500000|0
P9203|-1|0|108.25|0.9999|500000|0
P9204|-1|0|108.5|0.9999|500000|0
P9219|-13|-30|25|-22|-38|1400000|1300000
P9220|-13|-42|44|-34|-50|1200000|1300000
P9268|-1|0|10.3333333333333|1|0|0
P9269|-1|0|13.3333333333333|1|0|0
P9270|-1|0|16.3333333333333|1|0|0
P9301|-1|52.3|-1.5|1|198873.0046|375064.3871
P9353|-15|-65|0|0|0
P9366|-1|53.5|-2.25|1|203252.175|407512.765
P9370|-1|52.45|-0.85|1|49350.157|108398.212
P9376|-1|4|-73|0.9992|5000000|2000000
P9385|-1|57.4|-3.2|1|155828.702|115225.707
P9455|-1|55.75|-4.35|1|93720.394|113870.493
P9497|-1|-34.6292666666667|-58.4633083333333|1|20000|70000
P9673|-13|34|-120|43|48|600000|0
P9677|-1|0|90|0.9996|500000|-2000000
P9738|-1|56.35|-2.75|1|74996.927|133508.35
P9746|-1|30.5|-85.8333333333333|0.99996|200000.0001016|0
P9747|-1|30|-87.5|0.999933333|600000|0
P9760|-1|55.05|-1.55|1|112242.8512|402313.7432
P9765|-1|51.95|-0.9|1|192519.9715|146942.6806
P9796|-1|0|30.5|1|300000|0
P9797|-1|0|34.5|1|300000|0
P9798|-1|0|28.6666666666667|1|300000|0
P9799|-1|0|24.8333333333333|1|300000|0
P9800|-1|0|35|1|300000|0
P9801|-1|0|37.5|1|300000|0
P9802|-1|0|28.5|1|300000|0
P9803|-1|0|23.5|1|300000|0
P9804|-1|0|36|1|300000|0
P9805|-1|0|24.75|1|300000|0
P9806|-1|0|32|1|300000|0
P9807|-1|0|39|1|300000|0
P9808|-1|0|24|1|300000|0
P9809|-1|0|31.8333333333333|1|300000|0
P9810|-1|0|30|1|300000|0
P9811|-1|0|33.8333333333333|1|300000|0
P9812|-1|0|27|1|300000|0
P9813|-1|0|34.5|1|300000|0
P9814|-1|0|25.5|1|300000|0
P9815|-1|0|36.5|1|300000|0
P9816|-1|0|33.5|1|300000|0
P9817|-1|0|31.5|1|300000|0
P9818|-1|0|26|1|300000|0
P9819|-1|0|32|1|300000|0
P9820|-1|0|33|1|300000|0
P9868|-1|52.3|-1.8|1|227286.9881|265751.2874
P9872|-1|0|159|0.9996|500000|10000000
P9873|-1|0|165|0.9996|500000|10000000
P9879|-1|53.35|-1.9|1|226574.2032|390894.838
P9894|-38|49.8333333333333|6.16666666666667|1|80000|100000
P9911|-1|0|21|0.9999|500000|-4000000
P9942|-1|51.75|-3.1|1|106702.326|119968.1395
P9946|-16|65|-19|1700000|1300000
P9966|-1|53.75|-0.95|1|140859.7394|247512.2812
P9971|-1|56.6|-3.85|1|108600.972|239087.349
P9976|-1|58|-3.8|1|139618.9493|183110.794
P9981|-1|0|-61.5|0.9999|14500000|0
P9982|-1|0|-64.5|0.9999|15500000|0
P10101|-1|30.5|-85.8333333333333|0.99996|152400.30480061|0
P10102|-1|30|-87.5|0.999933333|152400.30480061|0
P10127|-1|53.35|-2.55|1|171975.9382|116744.6938
P10131|-1|30.5|-85.8333333333333|0.99996|200000|0
P10132|-1|30|-87.5|0.999933333|600000|0
P10147|-1|-28|153|0.99999|150000|200000
P10148|-4|40.8333333333333|-74|58|58|0.99999|457200|457200
P10201|-1|31|-110.166666666667|0.9999|152400.30480061|0
P10202|-1|31|-111.916666666667|0.9999|152400.30480061|0
P10203|-1|31|-113.75|0.999933333|152400.30480061|0
P10231|-1|31|-110.166666666667|0.9999|213360|0
P10232|-1|31|-111.916666666667|0.9999|213360|0
P10233|-1|31|-113.75|0.999933333|213360|0
P10301|-8|34.3333333333333|-92|36.2333333333333|34.9333333333333|609601.219202438|0
P10302|-8|32.6666666666667|-92|34.7666666666667|33.3|609601.219202438|0
P10331|-8|34.3333333333333|-92|36.2333333333333|34.9333333333333|400000|0
P10332|-8|32.6666666666667|-92|34.7666666666667|33.3|400000|400000
P10401|-8|39.3333333333333|-122|41.6666666666667|40|609601.219202438|0
P10402|-8|37.6666666666667|-122|39.8333333333333|38.3333333333333|609601.219202438|0
P10403|-8|36.5|-120.5|38.4333333333333|37.0666666666667|609601.219202438|0
P10404|-8|35.3333333333333|-119|37.25|36|609601.219202438|0
P10405|-8|33.5|-118|35.4666666666667|34.0333333333333|609601.219202438|0
P10406|-8|32.1666666666667|-116.25|33.8833333333333|32.7833333333333|609601.219202438|0
P10407|-8|34.1333333333333|-118.333333333333|34.4166666666667|33.8666666666667|1276106.4505969|127079.524511049
P10408|-8|34.1333333333333|-118.333333333333|34.4166666666667|33.8666666666667|1276106.4505969|1268253.00685801
P10420|-13|0|-120|34|40.5|0|-4000000
P10431|-8|39.3333333333333|-122|41.6666666666667|40|2000000|500000
P10432|-8|37.6666666666667|-122|39.8333333333333|38.3333333333333|2000000|500000
P10433|-8|36.5|-120.5|38.4333333333333|37.0666666666667|2000000|500000
P10434|-8|35.3333333333333|-119|37.25|36|2000000|500000
P10435|-8|33.5|-118|35.4666666666667|34.0333333333333|2000000|500000
P10436|-8|32.1666666666667|-116.25|33.8833333333333|32.7833333333333|2000000|500000
P10501|-8|39.3333333333333|-105.5|39.7166666666667|40.7833333333333|609601.219202438|0
P10502|-8|37.8333333333333|-105.5|39.75|38.45|609601.219202438|0
P10503|-8|36.6666666666667|-105.5|38.4333333333333|37.2333333333333|609601.219202438|0
P10531|-8|39.3333333333333|-105.5|40.7833333333333|39.7166666666667|914401.8289|304800.6096
P10532|-8|37.8333333333333|-105.5|39.75|38.45|914401.8289|304800.6096
P10533|-8|36.6666666666667|-105.5|38.4333333333333|37.2333333333333|914401.8289|304800.6096
P10600|-8|40.8333333333333|-72.75|41.8666666666667|41.2|182880.365760732|0
P10630|-8|40.8333333333333|-72.75|41.8666666666667|41.2|304800.6096|152400.3048
P10700|-1|38|-75.4166666666667|0.999995|152400.30480061|0
P10730|-1|38|-75.4166666666667|0.999995|200000|0
P10901|-1|24.3333333333333|-81|0.999941177|152400.30480061|0
P10902|-1|24.3333333333333|-82|0.999941177|152400.30480061|0
P10903|-8|29|-84.5|30.75|29.5833333333333|609601.219202438|0
P10931|-1|24.3333333333333|-81|0.999941177|200000|0
P10932|-1|24.3333333333333|-82|0.999941177|200000|0
P10933|-8|29|-84.5|30.75|29.5833333333333|600000|0
P10934|-13|24|-84|24|31.5|400000|0
P11001|-1|30|-82.1666666666667|0.9999|152400.30480061|0
P11002|-1|30|-84.1666666666667|0.9999|152400.30480061|0
P11031|-1|30|-82.1666666666667|0.9999|200000|0
P11032|-1|30|-84.1666666666667|0.9999|700000|0
P11101|-1|41.6666666666667|-112.166666666667|0.999947368|152400.30480061|0
P11102|-1|41.6666666666667|-114|0.999947368|152400.30480061|0
P11103|-1|41.6666666666667|-115.75|0.999933333|152400.30480061|0
P11131|-1|41.6666666666667|-112.166666666667|0.999947368|200000|0
P11132|-1|41.6666666666667|-114|0.999947368|500000|0
P11133|-1|41.6666666666667|-115.75|0.999933333|800000|0
P11201|-1|36.6666666666667|-88.3333333333333|0.999975|152400.30480061|0
P11202|-1|36.6666666666667|-90.1666666666667|0.999941177|152400.30480061|0
P11231|-1|36.6666666666667|-88.3333333333333|0.999975|300000|0
P11232|-1|36.6666666666667|-90.1666666666667|0.999941177|700000|0
P11301|-1|37.5|-85.6666666666667|0.999966667|152400.30480061|0
P11302|-1|37.5|-87.0833333333333|0.999966667|152400.30480061|0
P11331|-1|37.5|-85.6666666666667|0.999966667|100000|250000
P11332|-1|37.5|-87.0833333333333|0.999966667|900000|250000
P11401|-8|41.5|-93.5|43.2666666666667|42.0666666666667|609601.219202438|0
P11402|-8|40|-93.5|41.7833333333333|40.6166666666667|609601.219202438|0
P11431|-8|41.5|-93.5|43.2666666666667|42.0666666666667|1500000|1000000
P11432|-8|40|-93.5|41.7833333333333|40.6166666666667|500000|0
P11501|-8|38.3333333333333|-98|39.7833333333333|38.7166666666667|609601.219202438|0
P11502|-8|36.6666666666667|-98.5|38.5666666666667|37.2666666666667|609601.219202438|0
P11531|-8|38.3333333333333|-98|39.7833333333333|38.7166666666667|400000|0
P11532|-8|36.6666666666667|-98.5|38.5666666666667|37.2666666666667|400000|400000
P11601|-8|37.5|-84.25|37.9666666666667|38.9666666666667|609601.219202438|0
P11602|-8|36.3333333333333|-85.75|36.7333333333333|37.9333333333333|609601.219202438|0
P11630|-8|36.3333333333333|-85.75|37.0833333333333|38.6666666666667|1500000|1000000
P11631|-8|37.5|-84.25|37.9666666666667|37.9666666666667|500000|0
P11632|-8|36.3333333333333|-85.75|37.9333333333333|36.7333333333333|500000|500000
P11701|-8|30.6666666666667|-92.5|31.1666666666667|32.6666666666667|609601.219202438|0
P11702|-8|28.6666666666667|-91.3333333333333|29.3|30.7|609601.219202438|0
P11703|-8|25.6666666666667|-91.3333333333333|27.8333333333333|26.1666666666667|609601.219202438|0
P11731|-8|30.5|-92.5|32.6666666666667|31.1666666666667|1000000|0
P11732|-8|28.5|-91.3333333333333|30.7|29.3|1000000|0
P11733|-8|25.5|-91.3333333333333|27.8333333333333|26.1666666666667|1000000|0
P11801|-1|43.8333333333333|-68.5|0.9999|152400.30480061|0
P11802|-1|42.8333333333333|-70.1666666666667|0.999966667|152400.30480061|0
P11831|-1|43.6666666666667|-68.5|0.9999|300000|0
P11832|-1|42.8333333333333|-70.1666666666667|0.999966667|900000|0
P11833|-1|43.6666666666667|-68.5|0.9999|300000|0
P11834|-1|42.8333333333333|-70.1666666666667|0.999966667|900000|0
P11851|-1|43.8333333333333|-67.875|0.99998|700000|0
P11852|-1|43|-69.125|0.99998|500000|0
P11853|-1|42.8333333333333|-70.375|0.99998|300000|0
P11854|-1|43.5|-69.125|0.99998|500000|0
P11900|-8|37.8333333333333|-77|38.3|39.45|243840.487680975|0
P11930|-8|37.6666666666667|-77|39.45|38.3|400000|0
P12001|-8|41|-71.5|41.7166666666667|42.6833333333333|182880.365760732|0
P12002|-8|41|-70.5|41.2833333333333|41.4833333333333|60960.1219202439|0
P12031|-8|41|-71.5|42.6833333333333|41.7166666666667|200000|750000
P12032|-8|41|-70.5|41.4833333333333|41.2833333333333|500000|0
P12101|-1|41.5|-83.6666666666667|0.999942857|152400.30480061|0
P12102|-1|41.5|-85.75|0.999909091|152400.30480061|0
P12103|-1|41.5|-88.75|0.999909091|152400.30480061|0
P12111|-8|44.7833333333333|-87|45.4833333333333|47.0833333333333|609601.219202438|0
P12112|-8|43.3166666666667|-84.3333333333333|44.1833333333333|45.7|609601.219202438|0
P12113|-8|41.5|-84.3333333333333|42.1|43.6666666666667|609601.219202438|0
P12141|-8|44.7833333333333|-87|47.0833333333333|45.4833333333333|8000000|0
P12142|-8|43.3166666666667|-84.3666666666667|45.7|44.1833333333333|6000000|0
P12143|-8|41.5|-84.3666666666667|43.6666666666667|42.1|4000000|0
P12150|-17|45.3091666666667|-86|337.25556|337.25556|0.9996|2546731.496|-4354009.816
P12201|-8|46.5|-93.1|47.0333333333333|48.6333333333333|609601.219202438|0
P12202|-8|45|-94.25|45.6166666666667|47.05|609601.219202438|0
P12203|-8|43|-94|43.7833333333333|45.2166666666667|609601.219202438|0
P12231|-8|46.5|-93.1|48.6333333333333|47.0333333333333|800000|100000
P12232|-8|45|-94.25|47.05|45.6166666666667|800000|100000
P12233|-8|43|-94|45.2166666666667|43.7833333333333|800000|100000
P12234|-8|46.5|-93.1|48.6333333333333|47.0333333333333|800000.00001016|99999.99998984
P12235|-8|45|-94.25|47.05|45.6166666666667|800000.00001016|99999.99998984
P12236|-8|43|-94|45.2166666666667|43.7833333333333|800000.00001016|99999.99998984
P12301|-1|29.6666666666667|-88.8333333333333|0.99996|152400.30480061|0
P12302|-1|30.5|-90.3333333333333|0.999941177|152400.30480061|0
P12331|-1|29.5|-88.8333333333333|0.99995|300000|0
P12332|-1|29.5|-90.3333333333333|0.99995|700000|0
P12401|-1|35.8333333333333|-90.5|0.999933333|152400.30480061|0
P12402|-1|35.8333333333333|-92.5|0.999933333|152400.30480061|0
P12403|-1|36.1666666666667|-94.5|0.999941177|152400.30480061|0
P12431|-1|35.8333333333333|-90.5|0.999933333|250000|0
P12432|-1|35.8333333333333|-92.5|0.999933333|500000|0
P12433|-1|36.1666666666667|-94.5|0.999941177|850000|0
P12501|-8|47|-109.5|48.7166666666667|47.85|609601.219202438|0
P12502|-8|45.8333333333333|-109.5|47.8833333333333|46.45|609601.219202438|0
P12503|-8|44|-109.5|46.4|44.8666666666667|609601.219202438|0
P12530|-8|44.25|-109.5|49|45|600000|0
P12601|-8|41.3333333333333|-100|41.85|42.8166666666667|609601.219202438|0
P12602|-8|39.6666666666667|-99.5|40.2833333333333|41.7166666666667|609601.219202438|0
P12630|-8|39.8333333333333|-100|43|40|500000|0
P12701|-1|34.75|-115.583333333333|0.9999|152400.30480061|0
P12702|-1|34.75|-116.666666666667|0.9999|152400.30480061|0
P12703|-1|34.75|-118.583333333333|0.9999|152400.30480061|0
P12731|-1|34.75|-115.583333333333|0.9999|200000|8000000
P12732|-1|34.75|-116.666666666667|0.9999|500000|6000000
P12733|-1|34.75|-118.583333333333|0.9999|800000|4000000
P12800|-1|42.5|-71.6666666666667|0.999966667|152400.30480061|0
P12830|-1|42.5|-71.6666666666667|0.999966667|300000|0
P12900|-1|38.8333333333333|-74.6666666666667|0.999975|609601.219202438|0
P12930|-1|38.8333333333333|-74.5|0.9999|150000|0
P13001|-1|31|-104.333333333333|0.999909091|152400.30480061|0
P13002|-1|31|-106.25|0.9999|152400.30480061|0
P13003|-1|31|-107.833333333333|0.999916667|152400.30480061|0
P13031|-1|31|-104.333333333333|0.999909091|165000|0
P13032|-1|31|-106.25|0.9999|500000|0
P13033|-1|31|-107.833333333333|0.999916667|830000|0
P13101|-1|40|-74.3333333333333|0.999966667|152400.30480061|0
P13102|-1|40|-76.5833333333333|0.9999375|152400.30480061|0
P13103|-1|40|-78.5833333333333|0.9999375|152400.30480061|0
P13104|-8|40.5|-74|41.0333333333333|40.6666666666667|304800.609601219|0
P13131|-1|38.8333333333333|-74.5|0.9999|150000|0
P13132|-1|40|-76.5833333333333|0.9999375|250000|0
P13133|-1|40|-78.5833333333333|0.9999375|350000|0
P13134|-8|40.1666666666667|-74|41.0333333333333|40.6666666666667|300000|0
P13200|-8|33.75|-79|34.3333333333333|36.1666666666667|609601.219202438|0
P13230|-8|33.75|-79|36.1666666666667|34.3333333333333|609601.22|0
P13301|-8|47|-100.5|47.4333333333333|48.7333333333333|609601.219202438|0
P13302|-8|45.6666666666667|-100.5|46.1833333333333|47.4833333333333|609601.219202438|0
P13331|-8|47|-100.5|48.7333333333333|47.4333333333333|600000|0
P13332|-8|45.6666666666667|-100.5|47.4833333333333|46.1833333333333|600000|0
P13401|-8|39.6666666666667|-82.5|40.4333333333333|41.7|609601.219202438|0
P13402|-8|38|-82.5|38.7333333333333|40.0333333333333|609601.219202438|0
P13431|-8|39.6666666666667|-82.5|41.7|40.4333333333333|600000|0
P13432|-8|38|-82.5|40.0333333333333|38.7333333333333|600000|0
P13433|-8|39.6666666666667|-82.5|41.7|40.4333333333333|600000|0
P13434|-8|38|-82.5|40.0333333333333|38.7333333333333|600000|0
P13501|-8|35|-98|35.5666666666667|36.7666666666667|609601.219202438|0
P13502|-8|33.3333333333333|-98|33.9333333333333|35.2333333333333|609601.219202438|0
P13531|-8|35|-98|36.7666666666667|35.5666666666667|600000|0
P13532|-8|33.3333333333333|-98|35.2333333333333|33.9333333333333|600000|0
P13601|-8|43.6666666666667|-120.5|44.3333333333333|46|609601.219202438|0
P13602|-8|41.6666666666667|-120.5|42.3333333333333|44|609601.219202438|0
P13631|-8|43.6666666666667|-120.5|46|44.3333333333333|2500000|0
P13632|-8|41.6666666666667|-120.5|44|42.3333333333333|1500000|0
P13633|-8|41.75|-120.5|43|45.5|400000|0
P13701|-8|40.1666666666667|-77.75|40.8833333333333|41.95|609601.219202438|0
P13702|-8|39.3333333333333|-77.75|39.9333333333333|40.8|609601.219202438|0
P13731|-8|40.1666666666667|-77.75|41.95|40.8833333333333|600000|0
P13732|-8|39.3333333333333|-77.75|40.9666666666667|39.9333333333333|600000|0
P13800|-1|41.0833333333333|-71.5|0.9999938|152400.30480061|0
P13830|-1|41.0833333333333|-71.5|0.99999375|100000|0
P13901|-8|33|-81|33.7666666666667|34.9666666666667|609601.219202438|0
P13902|-8|31.8333333333333|-81|32.3333333333333|33.6666666666667|609601.219202438|0
P13930|-8|31.8333333333333|-81|34.8333333333333|32.5|609600|0
P14001|-8|43.8333333333333|-100|44.4166666666667|45.6833333333333|609601.219202438|0
P14002|-8|42.3333333333333|-100.333333333333|42.8333333333333|44.4|609601.219202438|0
P14031|-8|43.8333333333333|-100|45.6833333333333|44.4166666666667|600000|0
P14032|-8|42.3333333333333|-100.333333333333|44.4|42.8333333333333|600000|0
P14100|-8|34.6666666666667|-86|35.25|36.4166666666667|30480.0609601219|0
P14130|-8|34.3333333333333|-86|36.4166666666667|35.25|600000|0
P14201|-8|34|-101.5|34.65|36.1833333333333|609601.219202438|0
P14202|-8|31.6666666666667|-97.5|32.1333333333333|33.9666666666667|609601.219202438|0
P14203|-8|29.6666666666667|-100.333333333333|30.1166666666667|31.8833333333333|609601.219202438|0
P14204|-8|27.8333333333333|-99|28.3833333333333|30.2833333333333|609601.219202438|0
P14205|-8|25.6666666666667|-98.5|26.1666666666667|27.8333333333333|609601.219202438|0
P14231|-8|34|-101.5|36.1833333333333|34.65|200000|1000000
P14232|-8|31.6666666666667|-98.5|33.9666666666667|32.1333333333333|600000|2000000
P14233|-8|29.6666666666667|-100.333333333333|31.8833333333333|30.1166666666667|700000|3000000
P14234|-8|27.8333333333333|-99|30.2833333333333|28.3833333333333|600000|4000000
P14235|-8|25.6666666666667|-98.5|27.8333333333333|26.1666666666667|300000|5000000
P14251|-8|31.1666666666667|-100|27.4166666666667|34.9166666666667|1000000|1000000
P14252|-8|31.1666666666667|-100|27.4166666666667|34.9166666666667|914400|914400
P14253|-8|18|-100|27.5|35|1500000|5000000
P14254|-13|18|-100|27.5|35|1500000|6000000
P14301|-8|40.3333333333333|-111.5|40.7166666666667|41.7833333333333|609601.219202438|0
P14302|-8|38.3333333333333|-111.5|39.0166666666667|40.65|609601.219202438|0
P14303|-8|36.6666666666667|-111.5|37.2166666666667|38.35|609601.219202438|0
P14331|-8|40.3333333333333|-111.5|41.7833333333333|40.7166666666667|500000|1000000
P14332|-8|38.3333333333333|-111.5|40.65|39.0166666666667|500000|2000000
P14333|-8|36.6666666666667|-111.5|38.35|37.2166666666667|500000|3000000
P14400|-1|42.5|-72.5|0.999964286|152400.30480061|0
P14430|-1|42.5|-72.5|0.999964286|500000|0
P14501|-8|37.6666666666667|-78.5|38.0333333333333|39.2|609601.219202438|0
P14502|-8|36.3333333333333|-78.5|36.7666666666667|37.9666666666667|609601.219202438|0
P14531|-8|37.6666666666667|-78.5|39.2|38.0333333333333|3500000|2000000
P14532|-8|36.3333333333333|-78.5|37.9666666666667|36.7666666666667|3500000|1000000
P14601|-8|47|-120.833333333333|47.5|48.7333333333333|609601.219202438|0
P14602|-8|45.3333333333333|-120.5|45.8333333333333|47.3333333333333|609601.219202438|0
P14631|-8|47|-120.833333333333|48.7333333333333|47.5|500000|0
P14632|-8|45.3333333333333|-120.5|47.3333333333333|45.8333333333333|500000|0
P14701|-8|38.5|-79.5|39|40.25|609601.219202438|0
P14702|-8|37|-81|37.4833333333333|38.8833333333333|609601.219202438|0
P14731|-8|38.5|-79.5|40.25|39|600000|0
P14732|-8|37|-81|38.8833333333333|37.4833333333333|600000|0
P14733|-8|38.5|-79.5|40.25|39|1968500|0
P14734|-8|37|-81|38.8833333333333|37.4833333333333|1968500|0
P14735|-8|38.5|-79.5|40.25|39|600000|0
P14736|-8|37|-81|38.8833333333333|37.4833333333333|600000|0
P14801|-8|45.1666666666667|-90|45.5666666666667|46.7666666666667|609601.219202438|0
P14802|-8|43.8333333333333|-90|44.25|45.5|609601.219202438|0
P14803|-8|42|-90|42.7333333333333|44.0666666666667|609601.219202438|0
P14811|-1|0|-90|0.9996|500000|-4500000
P14831|-8|45.1666666666667|-90|46.7666666666667|45.5666666666667|600000|0
P14832|-8|43.8333333333333|-90|45.5|44.25|600000|0
P14833|-8|42|-90|44.0666666666667|42.7333333333333|600000|0
P14841|-1|0|-90|0.9996|520000|-4480000
P14901|-1|40.6666666666667|-105.166666666667|0.999941177|152400.30480061|0
P14902|-1|40.6666666666667|-107.333333333333|0.999941177|152400.30480061|0
P14903|-1|40.6666666666667|-108.75|0.999941177|152400.30480061|0
P14904|-1|40.6666666666667|-110.083333333333|0.999941177|152400.30480061|0
P14930|-8|41|-107.5|41|45|500000|200000
P14931|-1|40.5|-105.166666666667|0.9999375|200000|0
P14932|-1|40.5|-107.333333333333|0.9999375|400000|100000
P14933|-1|40.5|-108.75|0.9999375|600000|0
P14934|-1|40.5|-110.083333333333|0.9999375|800000|100000
P14935|-1|40.5|-105.166666666667|0.9999375|200000.00001016|0
P14936|-1|40.5|-107.333333333333|0.9999375|399999.99998984|99999.99998984
P14937|-1|40.5|-108.75|0.9999375|600000|0
P14938|-1|40.5|-110.083333333333|0.9999375|800000.00001016|99999.99998984
P15001|-17|57|-133.666666666667|323.130102361111|323.130102361111|0.9999|5000000.001016|-5000000.001016
P15002|-1|54|-142|0.9999|152400.30480061|0
P15003|-1|54|-146|0.9999|152400.30480061|0
P15004|-1|54|-150|0.9999|152400.30480061|0
P15005|-1|54|-154|0.9999|152400.30480061|0
P15006|-1|54|-158|0.9999|152400.30480061|0
P15007|-1|54|-162|0.9999|213360.426720853|0
P15008|-1|54|-166|0.9999|152400.30480061|0
P15009|-1|54|-170|0.9999|182880.365760732|0
P15010|-8|51|-176|53.8333333333333|51.8333333333333|914401.828803658|0
P15020|-13|50|-154|55|65|0|0
P15021|-13|50|-154|55|65|0|0
P15031|-17|57|-133.666666666667|323.130102361111|323.130102361111|0.9999|5000000|-5000000
P15032|-1|54|-142|0.9999|500000|0
P15033|-1|54|-146|0.9999|500000|0
P15034|-1|54|-150|0.9999|500000|0
P15035|-1|54|-154|0.9999|500000|0
P15036|-1|54|-158|0.9999|500000|0
P15037|-1|54|-162|0.9999|500000|0
P15038|-1|54|-166|0.9999|500000|0
P15039|-1|54|-170|0.9999|500000|0
P15040|-8|51|-176|53.8333333333333|51.8333333333333|1000000|0
P15101|-1|18.8333333333333|-155.5|0.999966667|152400.30480061|0
P15102|-1|20.3333333333333|-156.666666666667|0.999966667|152400.30480061|0
P15103|-1|21.1666666666667|-158|0.99999|152400.30480061|0
P15104|-1|21.8333333333333|-159.5|0.99999|152400.30480061|0
P15105|-1|21.6666666666667|-160.166666666667|1|152400.30480061|0
P15131|-1|18.8333333333333|-155.5|0.999966667|500000|0
P15132|-1|20.3333333333333|-156.666666666667|0.999966667|500000|0
P15133|-1|21.1666666666667|-158|0.99999|500000|0
P15134|-1|21.8333333333333|-159.5|0.99999|500000|0
P15135|-1|21.6666666666667|-160.166666666667|1|500000|0
P15138|-1|21.1666666666667|-158|0.99999|500000.00001016|0
P15201|-8|17.8333333333333|-66.4333333333333|18.4333333333333|18.0333333333333|152400.30480061|0
P15202|-8|17.8333333333333|-66.4333333333333|18.4333333333333|18.0333333333333|152400.30480061|30480.0609601219
P15230|-8|17.8333333333333|-66.4333333333333|18.4333333333333|18.0333333333333|200000|200000
P15297|-8|40.3333333333333|-111.5|41.7833333333333|40.7166666666667|500000.00001016|999999.99998984
P15298|-8|38.3333333333333|-111.5|40.65|39.0166666666667|500000.00001016|2000000.00001016
P15299|-8|36.6666666666667|-111.5|38.35|37.2166666666667|500000.00001016|3000000
P15300|-5|-14.2666666666667|170|1|152400.30480061|0
P15301|-5|-14.2666666666667|-170|1|152400.30480061|0
P15302|-8|34.6666666666667|-86|35.25|36.4166666666667|609601.219202438|30480.0609601219
P15303|-8|37.5|-84.25|37.9666666666667|38.9666666666667|500000|0
P15304|-1|31|-110.166666666667|0.9999|213360|0
P15305|-1|31|-111.916666666667|0.9999|213360|0
P15306|-1|31|-113.75|0.999933333|213360|0
P15307|-8|39.3333333333333|-122|41.6666666666667|40|2000000.0001016|500000.0001016
P15308|-8|37.6666666666667|-122|39.8333333333333|38.3333333333333|2000000.0001016|500000.0001016
P15309|-8|36.5|-120.5|38.4333333333333|37.0666666666667|2000000.0001016|500000.0001016
P15310|-8|35.3333333333333|-119|37.25|36|2000000.0001016|500000.0001016
P15311|-8|33.5|-118|35.4666666666667|34.0333333333333|2000000.0001016|500000.0001016
P15312|-8|32.1666666666667|-116.25|33.8833333333333|32.7833333333333|2000000.0001016|500000.0001016
P15313|-8|39.3333333333333|-105.5|40.7833333333333|39.7166666666667|914401.828803658|304800.609601219
P15314|-8|37.8333333333333|-105.5|39.75|38.45|914401.828803658|304800.609601219
P15315|-8|36.6666666666667|-105.5|38.4333333333333|37.2333333333333|914401.828803658|304800.609601219
P15316|-8|40.8333333333333|-72.75|41.8666666666667|41.2|304800.609601219|152400.30480061
P15317|-1|38|-75.4166666666667|0.999995|200000.0001016|0
P15318|-1|24.3333333333333|-81|0.999941177|200000.0001016|0
P15319|-1|24.3333333333333|-82|0.999941177|200000.0001016|0
P15320|-8|29|-84.5|30.75|29.5833333333333|600000|0
P15321|-1|30|-82.1666666666667|0.9999|200000.0001016|0
P15322|-1|30|-84.1666666666667|0.9999|699999.9998984|0
P15323|-1|41.6666666666667|-112.166666666667|0.999947368|200000.0001016|0
P15324|-1|41.6666666666667|-114|0.999947368|500000.0001016|0
P15325|-1|41.6666666666667|-115.75|0.999933333|800000.0001016|0
P15326|-1|37.5|-85.6666666666667|0.999966667|99999.9998983998|249364.998729997
P15327|-1|37.5|-87.0833333333333|0.999966667|900000|249364.998729997
P15328|-8|37.5|-84.25|37.9666666666667|38.9666666666667|500000.0001016|0
P15329|-8|36.3333333333333|-85.75|37.9333333333333|36.7333333333333|500000.0001016|500000.0001016
P15330|-8|37.6666666666667|-77|39.45|38.3|399999.9998984|0
P15331|-8|41|-71.5|42.6833333333333|41.7166666666667|200000.0001016|750000
P15332|-8|41|-70.5|41.4833333333333|41.2833333333333|500000.0001016|0
P15333|-8|44.7833333333333|-87|47.0833333333333|45.4833333333333|7999999.999968|0
P15334|-8|43.3166666666667|-84.3666666666667|45.7|44.1833333333333|5999999.999976|0
P15335|-8|41.5|-84.3666666666667|43.6666666666667|42.1|3999999.999984|0
P15336|-1|29.5|-88.8333333333333|0.99995|300000|0
P15337|-1|29.5|-90.3333333333333|0.99995|699999.9998984|0
P15338|-8|44.25|-109.5|49|45|599999.9999976|0
P15339|-1|31|-104.333333333333|0.999909091|165000|0
P15340|-1|31|-106.25|0.9999|500000.0001016|0
P15341|-1|31|-107.833333333333|0.999916667|830000.0001016|0
P15342|-1|38.8333333333333|-74.5|0.9999|150000|0
P15343|-1|40|-76.5833333333333|0.9999375|249999.9998984|0
P15344|-1|40|-78.5833333333333|0.9999375|350000.0001016|0
P15345|-8|40.1666666666667|-74|41.0333333333333|40.6666666666667|300000|0
P15346|-8|33.75|-79|36.1666666666667|34.3333333333333|609601.219202438|0
P15347|-8|47|-100.5|48.7333333333333|47.4333333333333|599999.9999976|0
P15348|-8|45.6666666666667|-100.5|47.4833333333333|46.1833333333333|599999.9999976|0
P15349|-8|35|-98|36.7666666666667|35.5666666666667|600000|0
P15350|-8|33.3333333333333|-98|35.2333333333333|33.9333333333333|600000|0
P15351|-8|43.6666666666667|-120.5|46|44.3333333333333|2500000.0001424|0
P15352|-8|41.6666666666667|-120.5|44|42.3333333333333|1500000.0001464|0
P15353|-8|40.1666666666667|-77.75|41.95|40.8833333333333|600000|0
P15354|-8|39.3333333333333|-77.75|40.9666666666667|39.9333333333333|600000|0
P15355|-8|31.8333333333333|-81|34.8333333333333|32.5|609600|0
P15356|-8|34.3333333333333|-86|36.4166666666667|35.25|600000|0
P15357|-8|34|-101.5|36.1833333333333|34.65|200000.0001016|999999.9998984
P15358|-8|31.6666666666667|-98.5|33.9666666666667|32.1333333333333|600000|2000000.0001016
P15359|-8|29.6666666666667|-100.333333333333|31.8833333333333|30.1166666666667|699999.9998984|3000000
P15360|-8|27.8333333333333|-99|30.2833333333333|28.3833333333333|600000|3999999.9998984
P15361|-8|25.6666666666667|-98.5|27.8333333333333|26.1666666666667|300000|5000000.0001016
P15362|-8|40.3333333333333|-111.5|41.7833333333333|40.7166666666667|500000.0001504|999999.999996
P15363|-8|38.3333333333333|-111.5|40.65|39.0166666666667|500000.0001504|1999999.999992
P15364|-8|36.6666666666667|-111.5|38.35|37.2166666666667|500000.0001504|2999999.999988
P15365|-8|37.6666666666667|-78.5|39.2|38.0333333333333|3500000.0001016|2000000.0001016
P15366|-8|36.3333333333333|-78.5|37.9666666666667|36.7666666666667|3500000.0001016|999999.9998984
P15367|-8|47|-120.833333333333|48.7333333333333|47.5|500000.0001016|0
P15368|-8|45.3333333333333|-120.5|47.3333333333333|45.8333333333333|500000.0001016|0
P15369|-8|45.1666666666667|-90|46.7666666666667|45.5666666666667|600000|0
P15370|-8|43.8333333333333|-90|45.5|44.25|600000|0
P15371|-8|42|-90|44.0666666666667|42.7333333333333|600000|0
P15372|-1|37.5|-85.6666666666667|0.999966667|99999.9998983998|249999.9998984
P15373|-1|37.5|-87.0833333333333|0.999966667|900000|249999.9998984
P15374|-8|41.75|-120.5|43|45.5|399999.9999984|0
P15375|-8|36.3333333333333|-85.75|37.0833333333333|38.6666666666667|1500000|999999.9998984
P15376|-5|-14.2666666666667|-170|1|152400.30480061|95169.3116586233
P15377|-8|41.5|-93.5|43.2666666666667|42.0666666666667|1500000|999999.99998984
P15378|-8|40|-93.5|41.7833333333333|40.6166666666667|500000.00001016|0
P15379|-8|38.3333333333333|-98|39.7833333333333|38.7166666666667|399999.99998984|0
P15380|-8|36.6666666666667|-98.5|38.5666666666667|37.2666666666667|399999.99998984|399999.99998984
P15381|-1|34.75|-115.583333333333|0.9999|200000.00001016|8000000.00001016
P15382|-1|34.75|-116.666666666667|0.9999|500000.00001016|6000000
P15383|-1|34.75|-118.583333333333|0.9999|800000.00001016|3999999.99998984
P15384|-1|38.8333333333333|-74.5|0.9999|150000|0
P15385|-8|34.3333333333333|-92|36.2333333333333|34.9333333333333|399999.99998984|0
P15386|-8|32.6666666666667|-92|34.7666666666667|33.3|399999.99998984|399999.99998984
P15387|-1|36.6666666666667|-88.3333333333333|0.999975|300000|0
P15388|-1|36.6666666666667|-90.1666666666667|0.999941177|699999.99998984|0
P15389|-1|42.5|-71.6666666666667|0.999966667|300000|0
P15390|-1|41.0833333333333|-71.5|0.99999375|99999.99998984|0
P15391|-8|30.5|-92.5|32.6666666666667|31.1666666666667|999999.99998984|0
P15392|-8|28.5|-91.3333333333333|30.7|29.3|999999.99998984|0
P15393|-8|25.5|-91.3333333333333|27.8333333333333|26.1666666666667|999999.99998984|0
P15394|-8|43.8333333333333|-100|45.6833333333333|44.4166666666667|600000|0
P15395|-8|42.3333333333333|-100.333333333333|44.4|42.8333333333333|600000|0
P15396|-8|39.8333333333333|-100|43|40|500000.00001016|0
P15397|-13|45.568977|-84.455955|42.122774|49.01518|1000000|1000000
P15398|-13|45.568977|-83.248627|42.122774|49.01518|1000000|1000000
P15399|-19|9.54670833333333|138.168744444444|40000|60000
P15400|-25|13.4724663527778|144.748750705556|50000|50000
P15914|-1|0|-99|0.9996|500000.001016002|0
P15915|-1|0|-93|0.9996|500000.001016002|0
P15916|-1|0|-87|0.9996|500000.001016002|0
P15917|-1|0|-81|0.9996|500000.001016002|0
P16000|-43|0|-180|6|0.9996|500000|0
P16001|-1|0|-177|0.9996|500000|0
P16002|-1|0|-171|0.9996|500000|0
P16003|-1|0|-165|0.9996|500000|0
P16004|-1|0|-159|0.9996|500000|0
P16005|-1|0|-153|0.9996|500000|0
P16006|-1|0|-147|0.9996|500000|0
P16007|-1|0|-141|0.9996|500000|0
P16008|-1|0|-135|0.9996|500000|0
P16009|-1|0|-129|0.9996|500000|0
P16010|-1|0|-123|0.9996|500000|0
P16011|-1|0|-117|0.9996|500000|0
P16012|-1|0|-111|0.9996|500000|0
P16013|-1|0|-105|0.9996|500000|0
P16014|-1|0|-99|0.9996|500000|0
P16015|-1|0|-93|0.9996|500000|0
P16016|-1|0|-87|0.9996|500000|0
P16017|-1|0|-81|0.9996|500000|0
P16018|-1|0|-75|0.9996|500000|0
P16019|-1|0|-69|0.9996|500000|0
P16020|-1|0|-63|0.9996|500000|0
P16021|-1|0|-57|0.9996|500000|0
P16022|-1|0|-51|0.9996|500000|0
P16023|-1|0|-45|0.9996|500000|0
P16024|-1|0|-39|0.9996|500000|0
P16025|-1|0|-33|0.9996|500000|0
P16026|-1|0|-27|0.9996|500000|0
P16027|-1|0|-21|0.9996|500000|0
P16028|-1|0|-15|0.9996|500000|0
P16029|-1|0|-9|0.9996|500000|0
P16030|-1|0|-3|0.9996|500000|0
P16031|-1|0|3|0.9996|500000|0
P16032|-1|0|9|0.9996|500000|0
P16033|-1|0|15|0.9996|500000|0
P16034|-1|0|21|0.9996|500000|0
P16035|-1|0|27|0.9996|500000|0
P16036|-1|0|33|0.9996|500000|0
P16037|-1|0|39|0.9996|500000|0
P16038|-1|0|45|0.9996|500000|0
P16039|-1|0|51|0.9996|500000|0
P16040|-1|0|57|0.9996|500000|0
P16041|-1|0|63|0.9996|500000|0
P16042|-1|0|69|0.9996|500000|0
P16043|-1|0|75|0.9996|500000|0
P16044|-1|0|81|0.9996|500000|0
P16045|-1|0|87|0.9996|500000|0
P16046|-1|0|93|0.9996|500000|0
P16047|-1|0|99|0.9996|500000|0
P16048|-1|0|105|0.9996|500000|0
P16049|-1|0|111|0.9996|500000|0
P16050|-1|0|117|0.9996|500000|0
P16051|-1|0|123|0.9996|500000|0
P16052|-1|0|129|0.9996|500000|0
P16053|-1|0|135|0.9996|500000|0
P16054|-1|0|141|0.9996|500000|0
P16055|-1|0|147|0.9996|500000|0
P16056|-1|0|153|0.9996|500000|0
P16057|-1|0|159|0.9996|500000|0
P16058|-1|0|165|0.9996|500000|0
P16059|-1|0|171|0.9996|500000|0
P16060|-1|0|177|0.9996|500000|0
P16061|-28|90|0|0.994|2000000|2000000
P16065|-1|0|27|0.9996|500000|0
P16070|-1|0|120|1|40500000|0
P16071|-1|0|123|1|41500000|0
P16072|-1|0|126|1|42500000|0
P16073|-1|0|129|1|43500000|0
P16074|-1|0|132|1|44500000|0
P16075|-1|0|135|1|45500000|0
P16076|-1|0|138|1|46500000|0
P16077|-1|0|141|1|47500000|0
P16078|-1|0|144|1|48500000|0
P16079|-1|0|147|1|49500000|0
P16080|-1|0|150|1|50500000|0
P16081|-1|0|153|1|51500000|0
P16082|-1|0|156|1|52500000|0
P16083|-1|0|159|1|53500000|0
P16084|-1|0|162|1|54500000|0
P16085|-1|0|165|1|55500000|0
P16086|-1|0|168|1|56500000|0
P16087|-1|0|171|1|57500000|0
P16088|-1|0|174|1|58500000|0
P16089|-1|0|177|1|59500000|0
P16090|-1|0|180|1|60000000|0
P16091|-1|0|-177|1|61500000|0
P16092|-1|0|-174|1|62500000|0
P16093|-1|0|-171|1|63500000|0
P16094|-1|0|-168|1|64500000|0
P16099|-1|0|180|1|60500000|0
P16100|-43|0|-180|6|0.9996|500000|10000000
P16101|-1|0|-177|0.9996|500000|10000000
P16102|-1|0|-171|0.9996|500000|10000000
P16103|-1|0|-165|0.9996|500000|10000000
P16104|-1|0|-159|0.9996|500000|10000000
P16105|-1|0|-153|0.9996|500000|10000000
P16106|-1|0|-147|0.9996|500000|10000000
P16107|-1|0|-141|0.9996|500000|10000000
P16108|-1|0|-135|0.9996|500000|10000000
P16109|-1|0|-129|0.9996|500000|10000000
P16110|-1|0|-123|0.9996|500000|10000000
P16111|-1|0|-117|0.9996|500000|10000000
P16112|-1|0|-111|0.9996|500000|10000000
P16113|-1|0|-105|0.9996|500000|10000000
P16114|-1|0|-99|0.9996|500000|10000000
P16115|-1|0|-93|0.9996|500000|10000000
P16116|-1|0|-87|0.9996|500000|10000000
P16117|-1|0|-81|0.9996|500000|10000000
P16118|-1|0|-75|0.9996|500000|10000000
P16119|-1|0|-69|0.9996|500000|10000000
P16120|-1|0|-63|0.9996|500000|10000000
P16121|-1|0|-57|0.9996|500000|10000000
P16122|-1|0|-51|0.9996|500000|10000000
P16123|-1|0|-45|0.9996|500000|10000000
P16124|-1|0|-39|0.9996|500000|10000000
P16125|-1|0|-33|0.9996|500000|10000000
P16126|-1|0|-27|0.9996|500000|10000000
P16127|-1|0|-21|0.9996|500000|10000000
P16128|-1|0|-15|0.9996|500000|10000000
P16129|-1|0|-9|0.9996|500000|10000000
P16130|-1|0|-3|0.9996|500000|10000000
P16131|-1|0|3|0.9996|500000|10000000
P16132|-1|0|9|0.9996|500000|10000000
P16133|-1|0|15|0.9996|500000|10000000
P16134|-1|0|21|0.9996|500000|10000000
P16135|-1|0|27|0.9996|500000|10000000
P16136|-1|0|33|0.9996|500000|10000000
P16137|-1|0|39|0.9996|500000|10000000
P16138|-1|0|45|0.9996|500000|10000000
P16139|-1|0|51|0.9996|500000|10000000
P16140|-1|0|57|0.9996|500000|10000000
P16141|-1|0|63|0.9996|500000|10000000
P16142|-1|0|69|0.9996|500000|10000000
P16143|-1|0|75|0.9996|500000|10000000
P16144|-1|0|81|0.9996|500000|10000000
P16145|-1|0|87|0.9996|500000|10000000
P16146|-1|0|93|0.9996|500000|10000000
P16147|-1|0|99|0.9996|500000|10000000
P16148|-1|0|105|0.9996|500000|10000000
P16149|-1|0|111|0.9996|500000|10000000
P16150|-1|0|117|0.9996|500000|10000000
P16151|-1|0|123|0.9996|500000|10000000
P16152|-1|0|129|0.9996|500000|10000000
P16153|-1|0|135|0.9996|500000|10000000
P16154|-1|0|141|0.9996|500000|10000000
P16155|-1|0|147|0.9996|500000|10000000
P16156|-1|0|153|0.9996|500000|10000000
P16157|-1|0|159|0.9996|500000|10000000
P16158|-1|0|165|0.9996|500000|10000000
P16159|-1|0|171|0.9996|500000|10000000
P16160|-1|0|177|0.9996|500000|10000000
P16161|-28|-90|0|0.994|2000000|2000000
P16170|-1|0|120|1|500000|0
P16172|-1|0|126|1|500000|0
P16174|-1|0|132|1|500000|0
P16176|-1|0|138|1|500000|0
P16178|-1|0|144|1|500000|0
P16180|-1|0|150|1|500000|0
P16182|-1|0|156|1|500000|0
P16184|-1|0|162|1|500000|0
P16186|-1|0|168|1|500000|0
P16188|-1|0|174|1|500000|0
P16190|-1|0|180|1|500000|0
P16192|-1|0|-174|1|500000|0
P16194|-1|0|-168|1|500000|0
P16201|-1|0|3|1|1500000|0
P16202|-1|0|9|1|2500000|0
P16203|-1|0|15|1|3500000|0
P16204|-1|0|21|1|4500000|0
P16205|-1|0|27|1|5500000|0
P16206|-1|0|33|1|6500000|0
P16207|-1|0|39|1|7500000|0
P16208|-1|0|45|1|8500000|0
P16209|-1|0|51|1|9500000|0
P16210|-1|0|57|1|10500000|0
P16211|-1|0|63|1|11500000|0
P16212|-1|0|69|1|12500000|0
P16213|-1|0|75|1|13500000|0
P16214|-1|0|81|1|14500000|0
P16215|-1|0|87|1|15500000|0
P16216|-1|0|93|1|16500000|0
P16217|-1|0|99|1|17500000|0
P16218|-1|0|105|1|18500000|0
P16219|-1|0|111|1|19500000|0
P16220|-1|0|117|1|20500000|0
P16221|-1|0|123|1|21500000|0
P16222|-1|0|129|1|22500000|0
P16223|-1|0|135|1|23500000|0
P16224|-1|0|141|1|24500000|0
P16225|-1|0|147|1|25500000|0
P16226|-1|0|153|1|26500000|0
P16227|-1|0|159|1|27500000|0
P16228|-1|0|165|1|28500000|0
P16229|-1|0|171|1|29500000|0
P16230|-1|0|177|1|30500000|0
P16231|-1|0|-177|1|31500000|0
P16232|-1|0|-171|1|32500000|0
P16261|-1|0|3|1|1500000|0
P16262|-1|0|6|1|2500000|0
P16263|-1|0|9|1|3500000|0
P16264|-1|0|12|1|4500000|0
P16265|-1|0|15|1|5500000|0
P16266|-1|0|18|1|6500000|0
P16267|-1|0|21|1|7500000|0
P16268|-1|0|24|1|8500000|0
P16269|-1|0|27|1|9500000|0
P16270|-1|0|30|1|10500000|0
P16271|-1|0|33|1|11500000|0
P16272|-1|0|36|1|12500000|0
P16273|-1|0|39|1|13500000|0
P16274|-1|0|42|1|14500000|0
P16275|-1|0|45|1|15500000|0
P16276|-1|0|48|1|16500000|0
P16277|-1|0|51|1|17500000|0
P16278|-1|0|54|1|18500000|0
P16279|-1|0|57|1|19500000|0
P16280|-1|0|60|1|20500000|0
P16281|-1|0|63|1|21500000|0
P16282|-1|0|66|1|22500000|0
P16283|-1|0|69|1|23500000|0
P16284|-1|0|72|1|24500000|0
P16285|-1|0|75|1|25500000|0
P16286|-1|0|78|1|26500000|0
P16287|-1|0|81|1|27500000|0
P16288|-1|0|84|1|28500000|0
P16289|-1|0|87|1|29500000|0
P16290|-1|0|90|1|30500000|0
P16291|-1|0|93|1|31500000|0
P16292|-1|0|96|1|32500000|0
P16293|-1|0|99|1|33500000|0
P16294|-1|0|102|1|34500000|0
P16295|-1|0|105|1|35500000|0
P16296|-1|0|108|1|36500000|0
P16297|-1|0|111|1|37500000|0
P16298|-1|0|114|1|38500000|0
P16299|-1|0|117|1|39500000|0
P16302|-1|0|9|1|500000|0
P16303|-1|0|15|1|500000|0
P16304|-1|0|21|1|500000|0
P16305|-1|0|27|1|500000|0
P16306|-1|0|33|1|500000|0
P16307|-1|0|39|1|500000|0
P16308|-1|0|45|1|500000|0
P16309|-1|0|51|1|500000|0
P16310|-1|0|57|1|500000|0
P16311|-1|0|63|1|500000|0
P16312|-1|0|69|1|500000|0
P16313|-1|0|75|1|500000|0
P16314|-1|0|81|1|500000|0
P16315|-1|0|87|1|500000|0
P16316|-1|0|93|1|500000|0
P16317|-1|0|99|1|500000|0
P16318|-1|0|105|1|500000|0
P16319|-1|0|111|1|500000|0
P16320|-1|0|117|1|500000|0
P16321|-1|0|123|1|500000|0
P16322|-1|0|129|1|500000|0
P16323|-1|0|135|1|500000|0
P16324|-1|0|141|1|500000|0
P16325|-1|0|147|1|500000|0
P16326|-1|0|153|1|500000|0
P16327|-1|0|159|1|500000|0
P16328|-1|0|165|1|500000|0
P16329|-1|0|171|1|500000|0
P16330|-1|0|177|1|500000|0
P16331|-1|0|-177|1|500000|0
P16332|-1|0|-171|1|500000|0
P16366|-1|0|18|1|500000|0
P16368|-1|0|24|1|500000|0
P16370|-1|0|30|1|500000|0
P16372|-1|0|36|1|500000|0
P16374|-1|0|42|1|500000|0
P16376|-1|0|48|1|500000|0
P16378|-1|0|54|1|500000|0
P16380|-1|0|60|1|500000|0
P16382|-1|0|66|1|500000|0
P16384|-1|0|72|1|500000|0
P16386|-1|0|78|1|500000|0
P16388|-1|0|84|1|500000|0
P16390|-1|0|90|1|500000|0
P16392|-1|0|96|1|500000|0
P16394|-1|0|102|1|500000|0
P16396|-1|0|108|1|500000|0
P16398|-1|0|114|1|500000|0
P16400|-1|0|0|0.9996|500000|0
P16405|-1|0|5|0.9996|500000|0
P16406|-1|0|6|0.9996|500000|0
P16411|-1|0|11|0.9996|500000|0
P16412|-1|0|12|0.9996|500000|0
P16413|-1|0|13|0.9996|500000|0
P16430|-1|0|30|0.9996|500000|0
P16490|-1|0|90|0.9996|500000|0
P16506|-1|0|106|0.9996|500000|0
P16586|-1|0|106|1|500000|0
P16611|-1|0|11.5|0.9996|500000|10000000
P16612|-1|0|12|0.9996|500000|10000000
P16636|-1|0|36|0.9996|500000|10000000
P16709|-1|0|109|0.9996|500000|10000000
P16716|-1|0|116|0.9996|500000|10000000
P16732|-1|0|132|0.9996|500000|10000000
P16907|-1|0|21|1|7250000|0
P16908|-1|0|24|1|8250000|0
P16909|-1|0|27|1|9250000|0
P16910|-1|0|30|1|10250000|0
P16911|-1|0|33|1|11250000|0
P16912|-1|0|36|1|12250000|0
P16913|-1|0|39|1|13250000|0
P16914|-1|0|42|1|14250000|0
P16915|-1|0|45|1|15250000|0
P16916|-1|0|48|1|16250000|0
P16917|-1|0|51|1|17250000|0
P16918|-1|0|54|1|18250000|0
P16919|-1|0|57|1|19250000|0
P16920|-1|0|60|1|20250000|0
P16921|-1|0|63|1|21250000|0
P16922|-1|0|66|1|22250000|0
P16923|-1|0|69|1|23250000|0
P16924|-1|0|72|1|24250000|0
P16925|-1|0|75|1|25250000|0
P16926|-1|0|78|1|26250000|0
P16927|-1|0|81|1|27250000|0
P16928|-1|0|84|1|28250000|0
P16929|-1|0|87|1|29250000|0
P16930|-1|0|90|1|30250000|0
P16931|-1|0|93|1|31250000|0
P16932|-1|0|96|1|32250000|0
P16933|-1|0|99|1|33250000|0
P16934|-1|0|102|1|34250000|0
P16935|-1|0|105|1|35250000|0
P16936|-1|0|108|1|36250000|0
P16937|-1|0|111|1|37250000|0
P16938|-1|0|114|1|38250000|0
P16939|-1|0|117|1|39250000|0
P16940|-1|0|120|1|40250000|0
P16941|-1|0|123|1|41250000|0
P16942|-1|0|126|1|42250000|0
P16943|-1|0|129|1|43250000|0
P16944|-1|0|132|1|44250000|0
P16945|-1|0|135|1|45250000|0
P16946|-1|0|138|1|46250000|0
P16947|-1|0|141|1|47250000|0
P16948|-1|0|144|1|48250000|0
P16949|-1|0|147|1|49250000|0
P16950|-1|0|150|1|50250000|0
P16951|-1|0|153|1|51250000|0
P16952|-1|0|156|1|52250000|0
P16953|-1|0|159|1|53250000|0
P16954|-1|0|162|1|54250000|0
P16955|-1|0|165|1|55250000|0
P16956|-1|0|168|1|56250000|0
P16957|-1|0|171|1|57250000|0
P16958|-1|0|174|1|58250000|0
P16959|-1|0|177|1|59250000|0
P16960|-1|0|180|1|60250000|0
P16961|-1|0|-177|1|61250000|0
P16962|-1|0|-174|1|62250000|0
P16963|-1|0|-171|1|63250000|0
P16964|-1|0|-168|1|64250000|0
P17001|-1|0|-1|0.9996|500000|0
P17005|-1|0|-5|0.9996|500000|0
P17054|-1|0|-54|0.9996|500000|0
P17107|-1|0|21|1|250000|0
P17108|-1|0|24|1|250000|0
P17109|-1|0|27|1|250000|0
P17110|-1|0|30|1|250000|0
P17111|-1|0|33|1|250000|0
P17112|-1|0|36|1|250000|0
P17113|-1|0|39|1|250000|0
P17114|-1|0|42|1|250000|0
P17115|-1|0|45|1|250000|0
P17116|-1|0|48|1|250000|0
P17117|-1|0|51|1|250000|0
P17118|-1|0|54|1|250000|0
P17119|-1|0|57|1|250000|0
P17120|-1|0|60|1|250000|0
P17121|-1|0|63|1|250000|0
P17122|-1|0|66|1|250000|0
P17123|-1|0|69|1|250000|0
P17124|-1|0|72|1|250000|0
P17125|-1|0|75|1|250000|0
P17126|-1|0|78|1|250000|0
P17127|-1|0|81|1|250000|0
P17128|-1|0|84|1|250000|0
P17129|-1|0|87|1|250000|0
P17130|-1|0|90|1|250000|0
P17131|-1|0|93|1|250000|0
P17132|-1|0|96|1|250000|0
P17133|-1|0|99|1|250000|0
P17134|-1|0|102|1|250000|0
P17135|-1|0|105|1|250000|0
P17136|-1|0|108|1|250000|0
P17137|-1|0|111|1|250000|0
P17138|-1|0|114|1|250000|0
P17139|-1|0|117|1|250000|0
P17140|-1|0|120|1|250000|0
P17141|-1|0|123|1|250000|0
P17142|-1|0|126|1|250000|0
P17143|-1|0|129|1|250000|0
P17144|-1|0|132|1|250000|0
P17145|-1|0|135|1|250000|0
P17146|-1|0|138|1|250000|0
P17147|-1|0|141|1|250000|0
P17148|-1|0|144|1|250000|0
P17149|-1|0|147|1|250000|0
P17150|-1|0|150|1|250000|0
P17151|-1|0|153|1|250000|0
P17152|-1|0|156|1|250000|0
P17153|-1|0|159|1|250000|0
P17154|-1|0|162|1|250000|0
P17155|-1|0|165|1|250000|0
P17156|-1|0|168|1|250000|0
P17157|-1|0|171|1|250000|0
P17158|-1|0|174|1|250000|0
P17159|-1|0|177|1|250000|0
P17160|-1|0|180|1|250000|0
P17161|-1|0|-177|1|250000|0
P17162|-1|0|-174|1|250000|0
P17163|-1|0|-171|1|250000|0
P17164|-1|0|-168|1|250000|0
P17204|-8|-90|-66|-60.6666666666667|-63.3333333333333|0|0
P17205|-8|-90|-54|-60.6666666666667|-63.3333333333333|0|0
P17206|-8|-90|-42|-60.6666666666667|-63.3333333333333|0|0
P17207|-8|-90|-174|-64.6666666666667|-67.3333333333333|0|0
P17208|-8|-90|-66|-64.6666666666667|-67.3333333333333|0|0
P17209|-8|-90|-54|-64.6666666666667|-67.3333333333333|0|0
P17210|-8|-90|42|-64.6666666666667|-67.3333333333333|0|0
P17211|-8|-90|54|-64.6666666666667|-67.3333333333333|0|0
P17212|-8|-90|66|-64.6666666666667|-67.3333333333333|0|0
P17213|-8|-90|78|-64.6666666666667|-67.3333333333333|0|0
P17214|-8|-90|90|-64.6666666666667|-67.3333333333333|0|0
P17215|-8|-90|102|-64.6666666666667|-67.3333333333333|0|0
P17216|-8|-90|114|-64.6666666666667|-67.3333333333333|0|0
P17217|-8|-90|126|-64.6666666666667|-67.3333333333333|0|0
P17218|-8|-90|138|-64.6666666666667|-67.3333333333333|0|0
P17219|-8|-90|150|-64.6666666666667|-67.3333333333333|0|0
P17220|-8|-90|162|-64.6666666666667|-67.3333333333333|0|0
P17221|-8|-90|-102|-68.6666666666667|-71.3333333333333|0|0
P17222|-8|-90|-90|-68.6666666666667|-71.3333333333333|0|0
P17223|-8|-90|-78|-68.6666666666667|-71.3333333333333|0|0
P17224|-8|-90|-66|-68.6666666666667|-71.3333333333333|0|0
P17225|-8|-90|-18|-68.6666666666667|-71.3333333333333|0|0
P17226|-8|-90|-6|-68.6666666666667|-71.3333333333333|0|0
P17227|-8|-90|6|-68.6666666666667|-71.3333333333333|0|0
P17228|-8|-90|18|-68.6666666666667|-71.3333333333333|0|0
P17229|-8|-90|30|-68.6666666666667|-71.3333333333333|0|0
P17230|-8|-90|42|-68.6666666666667|-71.3333333333333|0|0
P17231|-8|-90|54|-68.6666666666667|-71.3333333333333|0|0
P17232|-8|-90|66|-68.6666666666667|-71.3333333333333|0|0
P17233|-8|-90|78|-68.6666666666667|-71.3333333333333|0|0
P17234|-8|-90|90|-68.6666666666667|-71.3333333333333|0|0
P17235|-8|-90|102|-68.6666666666667|-71.3333333333333|0|0
P17236|-8|-90|114|-68.6666666666667|-71.3333333333333|0|0
P17237|-8|-90|126|-68.6666666666667|-71.3333333333333|0|0
P17238|-8|-90|138|-68.6666666666667|-71.3333333333333|0|0
P17239|-8|-90|150|-68.6666666666667|-71.3333333333333|0|0
P17240|-8|-90|162|-68.6666666666667|-71.3333333333333|0|0
P17241|-8|-90|174|-68.6666666666667|-71.3333333333333|0|0
P17242|-8|-90|-153|-72.6666666666667|-75.3333333333333|0|0
P17243|-8|-90|-135|-72.6666666666667|-75.3333333333333|0|0
P17244|-8|-90|-117|-72.6666666666667|-75.3333333333333|0|0
P17245|-8|-90|-99|-72.6666666666667|-75.3333333333333|0|0
P17246|-8|-90|-81|-72.6666666666667|-75.3333333333333|0|0
P17247|-8|-90|-63|-72.6666666666667|-75.3333333333333|0|0
P17248|-8|-90|-27|-72.6666666666667|-75.3333333333333|0|0
P17249|-8|-90|-9|-72.6666666666667|-75.3333333333333|0|0
P17250|-8|-90|9|-72.6666666666667|-75.3333333333333|0|0
P17251|-8|-90|27|-72.6666666666667|-75.3333333333333|0|0
P17252|-8|-90|45|-72.6666666666667|-75.3333333333333|0|0
P17253|-8|-90|63|-72.6666666666667|-75.3333333333333|0|0
P17254|-8|-90|81|-72.6666666666667|-75.3333333333333|0|0
P17255|-8|-90|99|-72.6666666666667|-75.3333333333333|0|0
P17256|-8|-90|117|-72.6666666666667|-75.3333333333333|0|0
P17257|-8|-90|135|-72.6666666666667|-75.3333333333333|0|0
P17258|-8|-90|153|-72.6666666666667|-75.3333333333333|0|0
P17259|-8|-90|171|-72.6666666666667|-75.3333333333333|0|0
P17260|-8|-90|-168|-76.6666666666667|-79.3333333333333|0|0
P17261|-8|-90|-144|-76.6666666666667|-79.3333333333333|0|0
P17262|-8|-90|-120|-76.6666666666667|-79.3333333333333|0|0
P17263|-8|-90|-96|-76.6666666666667|-79.3333333333333|0|0
P17264|-8|-90|-72|-76.6666666666667|-79.3333333333333|0|0
P17265|-8|-90|-48|-76.6666666666667|-79.3333333333333|0|0
P17266|-8|-90|-24|-76.6666666666667|-79.3333333333333|0|0
P17267|-8|-90|0|-76.6666666666667|-79.3333333333333|0|0
P17268|-8|-90|24|-76.6666666666667|-79.3333333333333|0|0
P17269|-8|-90|48|-76.6666666666667|-79.3333333333333|0|0
P17270|-8|-90|72|-76.6666666666667|-79.3333333333333|0|0
P17271|-8|-90|96|-76.6666666666667|-79.3333333333333|0|0
P17272|-8|-90|120|-76.6666666666667|-79.3333333333333|0|0
P17273|-8|-90|144|-76.6666666666667|-79.3333333333333|0|0
P17274|-8|-90|168|-76.6666666666667|-79.3333333333333|0|0
P17275|-15|-80.2386111111111|-165|0|0
P17276|-15|-80.2386111111111|-135|0|0
P17277|-15|-80.2386111111111|-105|0|0
P17278|-15|-80.2386111111111|-75|0|0
P17279|-15|-80.2386111111111|-45|0|0
P17280|-15|-80.2386111111111|-15|0|0
P17281|-15|-80.2386111111111|15|0|0
P17282|-15|-80.2386111111111|45|0|0
P17283|-15|-80.2386111111111|75|0|0
P17284|-15|-80.2386111111111|105|0|0
P17285|-15|-80.2386111111111|135|0|0
P17286|-15|-80.2386111111111|165|0|0
P17287|-15|-80.2386111111111|-150|0|0
P17288|-15|-80.2386111111111|-90|0|0
P17289|-15|-80.2386111111111|-30|0|0
P17290|-15|-80.2386111111111|30|0|0
P17291|-15|-80.2386111111111|90|0|0
P17292|-15|-80.2386111111111|150|0|0
P17293|-15|-80.2386111111111|0|0|0
P17294|-8|-78|162|-76.6666666666667|-79.3333333333333|0|0
P17295|-16|90|180|0|0
P17296|-16|90|-150|0|0
P17297|-16|90|-100|0|0
P17298|-16|90|-40|0|0
P17299|-16|90|10|0|0
P17300|-16|90|90|0|0
P17321|-1|0|12|1|150000|0
P17322|-1|0|13.5|1|150000|0
P17323|-1|0|15|1|150000|0
P17324|-1|0|16.5|1|150000|0
P17325|-1|0|18|1|150000|0
P17326|-1|0|14.25|1|150000|0
P17327|-1|0|15.75|1|150000|0
P17328|-1|0|17.25|1|150000|0
P17329|-1|0|18.75|1|150000|0
P17330|-1|0|20.25|1|150000|0
P17331|-1|0|21.75|1|150000|0
P17332|-1|0|23.25|1|150000|0
P17333|-1|0|15|0.9996|500000|0
P17334|-1|0|11.3082777777778|1|1500000|0
P17335|-1|0|13.5582777777778|1|1500000|0
P17336|-1|0|18.0582777777778|1|1500000|0
P17337|-1|0|20.3082777777778|1|1500000|0
P17338|-1|0|22.5582777777778|1|1500000|0
P17339|-1|0|11.30625|1.000006|1500025.141|-667.282
P17340|-1|0|13.5562666666667|1.0000058|1500044.695|-667.13
P17341|-1|0|15.8062845294444|1.00000561024|1500064.274|-667.711
P17342|-1|0|18.0563|1.0000054|1500083.521|-668.844
P17343|-1|0|20.3063166666667|1.0000052|1500102.765|-670.706
P17344|-1|0|22.5563333333333|1.0000049|1500121.846|-672.557
P17348|-1|0|105|0.9996|500000|10000000
P17349|-1|0|111|0.9996|500000|10000000
P17350|-1|0|117|0.9996|500000|10000000
P17351|-1|0|123|0.9996|500000|10000000
P17352|-1|0|129|0.9996|500000|10000000
P17353|-1|0|135|0.9996|500000|10000000
P17354|-1|0|141|0.9996|500000|10000000
P17355|-1|0|147|0.9996|500000|10000000
P17356|-1|0|153|0.9996|500000|10000000
P17357|-1|0|159|0.9996|500000|10000000
P17358|-1|0|165|0.9996|500000|10000000
P17359|-8|-32|135|-28|-36|1000000|2000000
P17360|-8|-37|145|-36|-38|2500000|4500000
P17361|-8|-37|145|-36|-38|2500000|2500000
P17362|-8|0|134|-18|-36|0|0
P17363|-1|-28|153|0.99999|50000|100000
P17364|-8|-33.25|147|-30.75|-35.75|9300000|4500000
P17365|-13|0|132|-18|-36|0|0
P17401|-8|0|26|-6.5|-11.5|0|0
P17402|-1|-9|26|0.9998|0|0
P17412|-1|0|12|0.9999|500000|10000000
P17414|-1|0|14|0.9999|500000|10000000
P17416|-1|0|16|0.9999|500000|10000000
P17418|-1|0|18|0.9999|500000|10000000
P17420|-1|0|20|0.9999|500000|10000000
P17422|-1|0|22|0.9999|500000|10000000
P17424|-1|0|24|0.9999|500000|10000000
P17426|-1|0|26|0.9999|500000|10000000
P17428|-1|0|28|0.9999|500000|10000000
P17430|-1|0|30|0.9999|500000|10000000
P17432|-1|0|94.5|0.9999|200000|1500000
P17433|-1|0|97.5|0.9999|200000|1500000
P17434|-1|0|100.5|0.9999|200000|1500000
P17435|-1|0|103.5|0.9999|200000|1500000
P17436|-1|0|106.5|0.9999|200000|1500000
P17437|-1|0|109.5|0.9999|200000|1500000
P17438|-1|0|112.5|0.9999|200000|1500000
P17439|-1|0|115.5|0.9999|200000|1500000
P17440|-1|0|118.5|0.9999|200000|1500000
P17441|-1|0|121.5|0.9999|200000|1500000
P17442|-1|0|124.5|0.9999|200000|1500000
P17443|-1|0|127.5|0.9999|200000|1500000
P17444|-1|0|130.5|0.9999|200000|1500000
P17445|-1|0|133.5|0.9999|200000|1500000
P17446|-1|0|136.5|0.9999|200000|1500000
P17447|-1|0|139.5|0.9999|200000|1500000
P17448|-1|0|105|0.9996|500000|10000000
P17449|-1|0|111|0.9996|500000|10000000
P17450|-1|0|117|0.9996|500000|10000000
P17451|-1|0|123|0.9996|500000|10000000
P17452|-1|0|129|0.9996|500000|10000000
P17453|-1|0|135|0.9996|500000|10000000
P17454|-1|0|141|0.9996|500000|10000000
P17455|-1|0|147|0.9996|500000|10000000
P17456|-1|0|153|0.9996|500000|10000000
P17457|-1|0|159|0.9996|500000|10000000
P17458|-1|0|165|0.9996|500000|10000000
P17515|-3|0|15|1|0|0
P17517|-3|0|17|1|0|0
P17519|-3|0|19|1|0|0
P17521|-3|0|21|1|0|0
P17523|-3|0|23|1|0|0
P17525|-3|0|25|1|0|0
P17527|-3|0|27|1|0|0
P17529|-3|0|29|1|0|0
P17531|-3|0|31|1|0|0
P17533|-3|0|33|1|0|0
P17611|-3|-22|11|1|0|0
P17613|-3|-22|13|1|0|0
P17615|-3|-22|15|1|0|0
P17617|-3|-22|17|1|0|0
P17619|-3|-22|19|1|0|0
P17621|-3|-22|21|1|0|0
P17623|-3|-22|23|1|0|0
P17625|-3|-22|25|1|0|0
P17700|-1|0|-55.5|0.9999|304800|0
P17701|-1|0|-53|0.9999|304800|0
P17702|-1|0|-56|0.9999|304800|0
P17703|-1|0|-58.5|0.9999|304800|0
P17704|-1|0|-61.5|0.9999|304800|0
P17705|-1|0|-64.5|0.9999|304800|0
P17706|-1|0|-67.5|0.9999|304800|0
P17707|-1|0|-70.5|0.9999|304800|0
P17708|-1|0|-73.5|0.9999|304800|0
P17709|-1|0|-76.5|0.9999|304800|0
P17710|-1|0|-79.5|0.9999|304800|0
P17711|-1|0|-82.5|0.9999|304800|0
P17712|-1|0|-81|0.9999|304800|0
P17713|-1|0|-84|0.9999|304800|0
P17714|-1|0|-87|0.9999|304800|0
P17715|-1|0|-90|0.9999|304800|0
P17716|-1|0|-93|0.9999|304800|0
P17717|-1|0|-96|0.9999|304800|0
P17722|-1|0|-111|0.9999|0|0
P17723|-1|0|-114|0.9999|0|0
P17724|-1|0|-117|0.9999|0|0
P17725|-1|0|-120|0.9999|0|0
P17726|-1|0|-120|0.9999|0|0
P17794|-1|0|-61.5|0.9999|4500000|0
P17795|-1|0|-64.5|0.9999|5500000|0
P17801|-1|33|129.5|0.9999|0|0
P17802|-1|33|131|0.9999|0|0
P17803|-1|36|132.166666666667|0.9999|0|0
P17804|-1|33|133.5|0.9999|0|0
P17805|-1|36|134.333333333333|0.9999|0|0
P17806|-1|36|136|0.9999|0|0
P17807|-1|36|137.166666666667|0.9999|0|0
P17808|-1|36|138.5|0.9999|0|0
P17809|-1|36|139.833333333333|0.9999|0|0
P17810|-1|40|140.833333333333|0.9999|0|0
P17811|-1|44|140.25|0.9999|0|0
P17812|-1|44|142.25|0.9999|0|0
P17813|-1|44|144.25|0.9999|0|0
P17814|-1|26|142|0.9999|0|0
P17815|-1|26|127.5|0.9999|0|0
P17816|-1|26|124|0.9999|0|0
P17817|-1|26|131|0.9999|0|0
P17818|-1|20|136|0.9999|0|0
P17819|-1|26|154|0.9999|0|0
P17901|-1|-36.8798652777778|174.764339361111|0.9999|300000|700000
P17902|-1|-37.7612498055556|176.46619725|1|300000|700000
P17903|-1|-38.6247027777778|177.885636277778|1|300000|700000
P17904|-1|-39.6509293055556|176.673680527778|1|300000|700000
P17905|-1|-39.1357583055556|174.22801175|1|300000|700000
P17906|-1|-39.5124703888889|175.640036805556|1|300000|700000
P17907|-1|-40.2419471388889|175.488099611111|1|300000|700000
P17908|-1|-40.9255326388889|175.647349666667|1|300000|700000
P17909|-1|-41.3013196388889|174.776623111111|1|300000|700000
P17910|-1|-40.7147590555556|172.6720465|1|300000|700000
P17911|-1|-41.2745447222222|173.299316805556|1|300000|700000
P17912|-1|-41.2899115277778|172.109028194444|1|300000|700000
P17913|-1|-41.8108028611111|171.581260055556|1|300000|700000
P17914|-1|-42.3336942777778|171.549771305556|1|300000|700000
P17915|-1|-42.6891165833333|173.010133388889|1|300000|700000
P17916|-1|-41.5444866666667|173.802074111111|1|300000|700000
P17917|-1|-42.8863223611111|170.9799935|1|300000|700000
P17918|-1|-43.1101281388889|170.260925833333|1|300000|700000
P17919|-1|-43.9778028888889|168.606267|1|300000|700000
P17920|-1|-43.5906375833333|172.727193583333|1|300000|700000
P17921|-1|-43.7487115555556|171.360748472222|1|300000|700000
P17922|-1|-44.4022203611111|171.057250833333|1|300000|700000
P17923|-1|-44.7352679722222|169.467755083333|1|300000|700000
P17924|-1|-45.1329025833333|168.398641194444|1|300000|700000
P17925|-1|-45.5637261666667|167.738861777778|1|300000|700000
P17926|-1|-45.8161966111111|170.628595166667|1|300000|700000
P17927|-1|-45.8615133611111|170.282589111111|0.99996|300000|700000
P17928|-1|-46.6000096111111|168.342872|1|300002.66|699999.58
P17931|-1|-36.8797222222222|174.764166666667|0.9999|400000|800000
P17932|-1|-37.7611111111111|176.466111111111|1|400000|800000
P17933|-1|-38.6244444444444|177.885555555556|1|400000|800000
P17934|-1|-39.6508333333333|176.673611111111|1|400000|800000
P17935|-1|-39.1355555555556|174.227777777778|1|400000|800000
P17936|-1|-39.5122222222222|175.64|1|400000|800000
P17937|-1|-40.2419444444444|175.488055555556|1|400000|800000
P17938|-1|-40.9252777777778|175.647222222222|1|400000|800000
P17939|-1|-41.3011111111111|174.776388888889|1|400000|800000
P17940|-1|-40.7147222222222|172.671944444444|1|400000|800000
P17941|-1|-41.2744444444444|173.299166666667|1|400000|800000
P17942|-1|-41.2897222222222|172.108888888889|1|400000|800000
P17943|-1|-41.8105555555556|171.581111111111|1|400000|800000
P17944|-1|-42.3336111111111|171.549722222222|1|400000|800000
P17945|-1|-42.6888888888889|173.01|1|400000|800000
P17946|-1|-41.5444444444444|173.801944444444|1|400000|800000
P17947|-1|-42.8861111111111|170.979722222222|1|400000|800000
P17948|-1|-43.11|170.260833333333|1|400000|800000
P17949|-1|-43.9777777777778|168.606111111111|1|400000|800000
P17950|-1|-43.5905555555556|172.726944444444|1|400000|800000
P17951|-1|-43.7486111111111|171.360555555556|1|400000|800000
P17952|-1|-44.4019444444444|171.057222222222|1|400000|800000
P17953|-1|-44.735|169.4675|1|400000|800000
P17954|-1|-45.1327777777778|168.398611111111|1|400000|800000
P17955|-1|-45.5636111111111|167.738611111111|1|400000|800000
P17956|-1|-45.8161111111111|170.628333333333|1|400000|800000
P17957|-1|-45.8613888888889|170.2825|0.99996|400000|800000
P17958|-1|-46.6|168.342777777778|1|400000|800000
P17959|-1|-44|-176.5|1|400000|800000
P17960|-1|0|166|1|3500000|10000000
P17961|-1|0|169|1|3500000|10000000
P17962|-1|0|179|1|3500000|10000000
P17963|-1|0|-178|1|3500000|10000000
P17964|-8|-41|173|-37.5|-44.5|3000000|7000000
P17965|-1|0|-176.5|1|3500000|10000000
P17966|-8|-90|157|-76.6666666666667|-79.3333333333333|500000|0
P18001|-1|0|28|1|0|-5000000
P18002|-1|0|31|1|0|-5000000
P18003|-1|0|34|1|0|-5000000
P18004|-1|0|10.3333333333333|1|0|-5000000
P18005|-1|0|13.3333333333333|1|0|-5000000
P18006|-1|0|16.3333333333333|1|0|-5000000
P18007|-1|0|10.3333333333333|1|150000|-5000000
P18008|-1|0|13.3333333333333|1|450000|-5000000
P18009|-1|0|16.3333333333333|1|750000|-5000000
P18011|-5|36|2.7|0.999625544|500000|300000
P18012|-5|33.3|2.7|0.999625769|500000|300000
P18021|-5|36|2.7|0.999625544|500135|300090
P18022|-5|33.3|2.7|0.999625769|500135|300090
P18031|-1|-90|-72|1|1500000|0
P18032|-1|-90|-69|1|2500000|0
P18033|-1|-90|-66|1|3500000|0
P18034|-1|-90|-63|1|4500000|0
P18035|-1|-90|-60|1|5500000|0
P18036|-1|-90|-57|1|6500000|0
P18037|-1|-90|-54|1|7500000|0
P18041|-1|0|28|1|0|0
P18042|-1|0|31|1|0|0
P18043|-1|0|34|1|0|0
P18044|-1|0|10.3333333333333|1|150000|0
P18045|-1|0|13.3333333333333|1|450000|0
P18046|-1|0|16.3333333333333|1|750000|0
P18047|-1|0|28|1|150000|0
P18048|-1|0|31|1|450000|0
P18049|-1|0|34|1|750000|0
P18051|-1|4.59904722222222|-77.0809166666667|1|1000000|1000000
P18052|-1|4.59904722222222|-74.0809166666667|1|1000000|1000000
P18053|-1|4.59904722222222|-71.0809166666667|1|1000000|1000000
P18054|-1|4.59904722222222|-68.0809166666667|1|1000000|1000000
P18055|-1|4.59620041666667|-80.0775079166667|1|1000000|1000000
P18056|-1|4.59620041666667|-77.0775079166667|1|1000000|1000000
P18057|-1|4.59620041666667|-74.0775079166667|1|1000000|1000000
P18058|-1|4.59620041666667|-71.0775079166667|1|1000000|1000000
P18059|-1|4.59620041666667|-68.0775079166667|1|1000000|1000000
P18061|-5|22.35|-81|0.99993602|500000|280296.016
P18062|-5|20.7166666666667|-76.8333333333333|0.99994848|500000|229126.939
P18063|-8|22.35|-81|23|21.7|500000|280296.016
P18064|-8|20.7166666666667|-76.8333333333333|21.3|20.1333333333333|500000|229126.939
P18071|-1|30|35|1|300000|1100000
P18072|-1|30|31|1|615000|810000
P18073|-1|30|27|1|700000|200000
P18074|-1|30|27|1|700000|1200000
P18081|-5|49.5|0|0.999877341|600000|1200000
P18082|-5|46.8|0|0.99987742|600000|2200000
P18083|-5|44.1|0|0.999877499|600000|3200000
P18084|-5|42.165|0|0.99994471|234.358|4185861.369
P18085|-8|46.5|3|49|44|700000|6600000
P18086|-5|46.8|2.33722916666667|0.99987742|600000|2200000
P18091|-5|49.5|0|0.999877341|600000|200000
P18092|-5|46.8|0|0.99987742|600000|200000
P18093|-5|44.1|0|0.999877499|600000|200000
P18094|-5|42.165|0|0.99994471|234.358|185861.369
P18101|-8|42|3|41.25|42.75|1700000|1200000
P18102|-8|43|3|42.25|43.75|1700000|2200000
P18103|-8|44|3|43.25|44.75|1700000|3200000
P18104|-8|45|3|44.25|45.75|1700000|4200000
P18105|-8|46|3|45.25|46.75|1700000|5200000
P18106|-8|47|3|46.25|47.75|1700000|6200000
P18107|-8|48|3|47.25|48.75|1700000|7200000
P18108|-8|49|3|48.25|49.75|1700000|8200000
P18109|-8|50|3|49.25|50.75|1700000|9200000
P18110|-5|39.5|68|0.99846154|2153865.73916853|2368292.1946281
P18111|-5|32.5|68|0.99878641|2743195.59223332|914398.530744441
P18112|-5|26|74|0.99878641|2743195.59223332|914398.530744441
P18113|-5|26|90|0.99878641|2743195.59223332|914398.530744441
P18114|-5|19|80|0.99878641|2743195.59223332|914398.530744441
P18116|-5|12|80|0.99878641|2743195.59223332|914398.530744441
P18121|-1|0|9|0.9996|1500000|0
P18122|-1|0|15|0.9996|2520000|0
P18131|-5|33.3|-5.4|0.999625769|500000|300000
P18132|-5|29.7|-5.4|0.999615596|500000|300000
P18133|-5|26.1|-5.4|0.9996|1200000|400000
P18134|-5|26.1|-5.4|0.999616304|1200000|400000
P18135|-5|22.5|-5.4|0.999616437|1500000|400000
P18141|-1|-39|175.5|1|274319.524384809|365759.365846411
P18142|-1|-44|171.5|1|457199.207308014|457199.207308014
P18151|-1|4|4.5|0.99975|230738.26|0
P18152|-1|4|8.5|0.99975|670553.98|0
P18153|-1|4|12.5|0.99975|1110369.7|0
P18161|-1|-6|-80.5|0.99983008|222000|1426834.743
P18162|-1|-9.5|-76|0.99932994|720000|1039979.159
P18163|-1|-9.5|-70.5|0.99952992|1324000|1040084.558
P18171|-1|0|117|0.99995|500000|0
P18172|-1|0|119|0.99995|500000|0
P18173|-1|0|121|0.99995|500000|0
P18174|-1|0|123|0.99995|500000|0
P18175|-1|0|125|0.99995|500000|0
P18180|-1|0|18|1|500000|0
P18181|-5|36|9.9|0.999625544|500000|300000
P18182|-5|33.3|9.9|0.999625769|500000|300000
P18183|-1|0|19|1|500000|0
P18184|-1|0|20|1|500000|0
P18185|-1|0|21|1|500000|0
P18186|-1|0|22|1|500000|0
P18187|-1|0|23|1|500000|0
P18188|-1|0|24|1|500000|0
P18189|-1|0|25|1|500000|0
P18190|-1|0|26|1|500000|0
P18191|-1|0|21|1|1500000|0
P18192|-1|0|24|1|2500000|0
P18193|-1|0|27|1|3500000|0
P18194|-1|0|30|1|4500000|0
P18195|-1|0|27|1|500000|0
P18196|-1|0|28|1|500000|0
P18197|-1|0|29|1|500000|0
P18198|-1|0|30|1|500000|0
P18199|-1|0|31|1|500000|0
P18201|-7|31.7340969444444|35.2120805555556|170251.555|126867.909
P18202|-1|31.7340969444444|35.2120805555556|1|170251.555|1126867.909
P18203|-7|31.7340969444444|35.2120805555556|170251.555|1126867.909
P18204|-1|31.7343936111111|35.2045169444444|1.0000067|219529.584|626907.39
P18205|-1|0|33|1|5500000|0
P18211|-5|16.8166666666667|-90.3333333333333|0.99992226|500000|292209.579
P18212|-5|14.9|-90.3333333333333|0.99989906|500000|325992.681
P18221|-1|58|-4.66666666666667|1|0|0
P18222|-1|58|-2.33333333333333|1|0|0
P18223|-1|58|0|1|0|0
P18224|-1|58|2.5|1|0|0
P18225|-1|58|6.16666666666667|1|0|0
P18226|-1|58|10.1666666666667|1|0|0
P18227|-1|58|14.1666666666667|1|0|0
P18228|-1|58|18.3333333333333|1|0|0
P18231|-5|32.5|68|0.99878641|2743195.5|914398.5
P18232|-5|26|74|0.99878641|2743195.5|914398.5
P18233|-5|19|80|0.99878641|2743195.5|914398.5
P18234|-5|12|80|0.99878641|2743195.5|914398.5
P18235|-5|26|90|0.99878641|2743195.5|914398.5
P18236|-5|32.5|68|0.99878641|2743196.4|914398.8
P18237|-5|26|74|0.99878641|2743196.4|914398.8
P18238|-5|26|90|0.99878641|2743185.69|914395.23
P18240|-1|0|9|0.9999|200000|0
P18241|-1|0|11|0.9999|200000|0
P18242|-1|0|13|0.9999|200000|0
P18243|-1|0|15|0.9999|200000|0
P18244|-1|0|17|0.9999|200000|0
P18245|-1|0|19|0.9999|200000|0
P18246|-1|0|21|0.9999|200000|0
P18247|-1|0|23|0.9999|200000|0
P18248|-1|0|25|0.9999|200000|0
P18251|-1|38|129|1|200000|500000
P18252|-1|38|127|1|200000|500000
P18253|-1|38|125|1|200000|500000
P18260|-5|10.1666666666667|-71.6056177777778|1|0|-52684.972
P18261|-5|10.1666666666667|-71.6056177777778|1|200000|147315.028
P18262|-5|10.1666666666667|-71.6056177777778|1|500000|447315.028
P18263|-5|10.1666666666667|-71.6056177777778|1|-17044|-23139.97
P18275|-1|0|15|0.9999|5500000|0
P18276|-1|0|18|0.9999|6500000|0
P18277|-1|0|21|0.9999|7500000|0
P18278|-1|0|24|0.9999|8500000|0
P18280|-2|50.625|21.0833333333333|0.9998|4637000|5467000
P18281|-2|50.625|21.0833333333333|0.9998|4637000|5647000
P18282|-2|53.0019444444444|21.5027777777778|0.9998|4603000|5806000
P18283|-2|53.5833333333333|17.0083333333333|0.9998|3501000|5999000
P18284|-2|51.6708333333333|16.6722222222222|0.9998|3703000|5627000
P18285|-1|0|18.9583333333333|0.999983|237000|-4700000
P18286|-2|52.1666666666667|19.1666666666667|0.999714|500000|500000
P18300|-1|0|19|0.9993|500000|-5300000
P18305|-1|0|15|0.999923|5500000|0
P18306|-1|0|18|0.999923|6500000|0
P18307|-1|0|21|0.999923|7500000|0
P18308|-1|0|24|0.999923|8500000|0
P18310|-1|0|9|0.99995|200000|0
P18311|-1|0|11|0.99995|200000|0
P18312|-1|0|13|0.99995|200000|0
P18313|-1|0|15|0.99995|200000|0
P18314|-1|0|17|0.99995|200000|0
P18315|-1|0|19|0.99995|200000|0
P18316|-1|0|21|0.99995|200000|0
P18317|-1|0|23|0.99995|200000|0
P18318|-1|0|25|0.99995|200000|0
P18319|-1|0|17|0.9965|1000000|0
P18401|-1|0|9.5|0.99995|200000|0
P18402|-1|0|12|0.99995|500000|0
P18403|-1|0|15|1|900000|0
P18415|-1|0|10.5|0.999|1000000|1000000
P18421|-10|82.5|-40|1|0|0
P18422|-10|79.5|-24|1|0|0
P18423|-10|76.5|-20|1|0|0
P18424|-10|73.5|-24|1|0|0
P18425|-10|70.5|-24|1|0|0
P18426|-10|67.5|-32|1|0|0
P18427|-10|64.5|-40|1|0|0
P18428|-10|61.5|-48|1|0|0
P18432|-10|79.5|-64|1|0|0
P18433|-10|76.5|-64|1|0|0
P18434|-10|73.5|-52|1|0|0
P18435|-10|70.5|-52|1|0|0
P18436|-10|67.5|-52|1|0|0
P18437|-10|64.5|-52|1|0|0
P18441|-1|0.116666666666667|41.5333333333333|1|1300000|0
P18442|-1|0.116666666666667|44.5333333333333|1|2300000|0
P18443|-1|0.116666666666667|47.5333333333333|1|3300000|0
P18444|-1|0.116666666666667|50.5333333333333|1|4300000|0
P18446|-1|0.133333333333333|50.7666666666667|1|2300000|0
P18447|-1|0.133333333333333|53.7666666666667|1|3300000|0
P18448|-1|0.133333333333333|56.7666666666667|1|4300000|0
P18450|-1|0.1|21.95|1|250000|0
P18451|-1|0.1|24.95|1|1250000|0
P18452|-1|0.1|27.95|1|2250000|0
P19838|-17|4|115|53.3158204722222|53.1301023611111|0.99984|2000000|5000000
P19839|-1|0|55.3333333333333|1|500000|0
P19840|-15|75|0|0|0
P19841|-4|46.9524055555556|7.43958333333333|90|90|1|0|0
P19842|-15|71|0|0|0
P19843|-20|-41|100|0|0
P19844|-8|44|-70|50|46|800000|0
P19845|-1|0|15|0.9999|500000|-5000000
P19846|-44|0|0|0|0
P19847|-22|0|0|1|0|0
P19848|-1|-25.0685526111111|-130.112967111111|1|14200|15500
P19849|-1|32|-64.75|1|550000|100000
P19851|-1|0|16.5|0.9999|500000|0
P19852|-8|0|16.5|45.9166666666667|43.0833333333333|0|0
P19853|-1|39.6682583333333|-8.13310833333333|1|0|0
P19854|-8|-55|-37|-54|-54.75|0|0
P19855|-11|-41|100|1|0|0
P19856|-1|-21.1166666666667|55.5333333333333|1|160000|50000
P19857|-8|0|-112|62|70|0|0
P19858|-13|59|-132.5|61.6666666666667|68|500000|500000
P19859|-1|-17|178.75|0.99985|2000000|4000000
P19860|-5|18|-77|1|750000|650000
P19861|-36|-18.9|44.1|18.9|0.9995|400000|800000
P19862|-8|50.797815|4.35921583333333|49.8333333333333|51.1666666666667|150328|166262
P19863|-8|21|114|18|24|500000|500000
P19864|-1|1.36666666666667|103.833333333333|1|28001.642|38744.572
P19865|-15|70|-45|0|0
P19866|-15|-70|0|0|0
P19869|-21|30|0|0|0
P19870|-10|62|-9|1|500000|500000
P19871|-17|4|102.25|323.0257905|323.130102361111|0.99984|804670.24|0
P19872|-17|4|102.25|323.0257905|323.130102361111|0.99984|804670.24|0
P19873|-8|-22.26969175|166.44242575|-22.24469175|-22.29469175|0.66|1.02
P19874|-8|-22.2697222222222|166.4425|-22.2447222222222|-22.2947222222222|8.313|-2.354
P19875|-8|0|-85|44.5|53.5|930000|6430000
P19876|-1|0|18.05779|0.99999425|100178.1808|-6500614.7836
P19877|-10|62|-9|1|700000|700000
P19878|-18|-16.25|179.333333333333|251727.9155424|334519.953768
P19879|-7|-18|178|109435.392|141622.272
P19880|-1|-17|178.75|0.99985|2000000|4000000
P19881|-1|0|-115|0.9992|500000|0
P19882|-1|0|-115|0.9992|0|0
P19883|-11|0|0|1|0|0
P19884|-20|42|51|0|0
P19885|-7|5.97254365833333|102.295241669444|13227.851|8739.894
P19886|-7|4.85906302222222|100.815410586111|-1.769|133454.779
P19887|-7|5.96467271388889|100.636371111111|0|0
P19888|-7|5.42151754166667|100.344376963889|-23.414|62.283
P19889|-7|4.9762852|103.070275625|19594.245|3371.895
P19890|-7|3.68464905|101.389107913889|-34836.161|56464.049
P19891|-7|3.76938808888889|102.368298983333|-7368.228|6485.858
P19892|-7|2.68234763611111|101.974905041667|3673.785|-4240.573
P19893|-7|2.12167974444444|103.427936236111|-14810.562|8758.32
P19894|-17|4|115|53.31580995|53.1301023611111|0.99984|0|0
P19895|-17|4|102.25|323.025796466667|323.130102361111|0.99984|804671|0
P19896|-7|22.3121333333333|114.178555555556|40243.5777560424|19069.9335151258
P19897|-8|63.390675|-91.8666666666667|49|77|6200000|3000000
P19898|-11|0|-150|1|0|0
P19899|-5|-20.1950694444444|57.5218277777778|1|1000000|1000000
P19900|-1|0|51|0.9996|500000|0
P19901|-8|90|0|49.8333333333333|51.1666666666667|150000|5400000
P19902|-42|90|4.35693972222222|49.8333333333333|51.1666666666667|150000.01256|5400088.4378
P19903|-5|49.5|5.4|0.99950908|500000|300000
P19904|-1|4.66666666666667|-1|0.99975|274319.51|0
P19905|-11|0|110|0.997|3900000|900000
P19906|-5|32.5|45|0.9987864078|1500000|1166200
P19907|-1|29.0262683333333|46.5|0.9994|800000|0
P19908|-1|53.5|-8|1.000035|200000|250000
P19909|-5|18|-77|1|167638.49597|121918.90616
P19910|-5|18|-77|1|250000|150000
P19911|-4|-18.9|44.1|18.9|18.9|0.9995|400000|800000
P19913|-2|52.1561605555556|5.38763888888889|0.9999079|0|0
P19914|-2|52.1561605555556|5.38763888888889|0.9999079|155000|463000
P19916|-1|49|-2|0.9996012717|400000|-100000
P19917|-41|-41|173|2510000|6023150
P19919|-1|24.45|51.2166666666667|0.99999|200000|300000
P19920|-7|1.28764666666667|103.853002222222|30000|30000
P19921|-5|40|0|0.9988085293|600000|600000
P19922|-4|46.9524055555556|7.43958333333333|90|90|1|600000|200000
P19923|-4|46.9524055555556|0|90|90|1|0|0
P19924|-7|11.2521786111111|-60.6860088888889|37718.66159325|36209.91512952
P19925|-7|10.4416666666667|-61.3333333333333|86501.46392052|65379.0134283
P19926|-2|46|25|0.99975|500000|500000
P19927|-2|45.9|25.3924658888889|0.9996667|500000|500000
P19928|-1|0|48|0.9996|500000|0
P19929|-1|0|15.8082777777778|1|1500000|0
P19930|-1|0|24|0.9996|500000|0
P19931|-4|47.1443937222222|19.0485717777778|90|90|0.99993|650000|200000
P19933|-2|47.25|-63|0.999912|700000|400000
P19934|-1|0|24|0.9998|500000|0
P19935|-17|4|102.25|323.0257905|323.130102361111|0.99984|804671.299775035|0
P19936|-1|39.6666666666667|1|1|200000|300000
P19937|-39|32.93676|7.051005|270000|360000
P19938|-8|57.5175539305556|24|59.3333333333333|58|500000|6375000
P19939|-1|0|24|0.9996|500000|0
P19940|-40|34.65|37.35|0.9996256|300000|300000
P19941|-32|0|-54|5000000|10000000
P19942|-1|0|-62|0.9995|400000|0
P19943|-1|13.1763888888889|-59.5597222222222|0.9999986|30000|75000
P19944|-8|44|-68.5|60|46|0|0
P19945|-2|46.5|-66.5|0.999912|300000|800000
P19946|-2|46.5|-66.5|0.999912|2500000|7500000
P19947|-8|47.5|13.3333333333333|49|46|400000|400000
P19948|-5|34.65|37.35|0.9996256|300000|300000
P19949|-2|34.2|39.15|0.9995341|0|0
P19950|-4|46.9524055555556|7.43958333333333|90|90|1|2600000|1200000
P19951|-4|27.5188288055556|52.6035391666667|0.571661194444444|0.571661194444444|0.999895934|658377.437|3044969.194
P19952|-6|49.5|42.5|30.2881397527778|78.5|0.9999|0|0
P19953|-7|25.3823611111111|50.7613888888889|100000|100000
P19954|-1|0|-55.6833333333333|0.9996|500000|0
P19955|-1|0|-55.6833333333333|0.9999|500000|0
P19956|-4|4|115|53.3158204722222|53.1301023611111|0.99984|590476.87146304|442857.653094361
P19957|-4|4|115|53.3158204722222|53.1301023611111|0.99984|590476.872743198|442857.654557398
P19958|-4|4|115|53.3158204722222|53.1301023611111|0.99984|590476.87|442857.65
P19959|-1|4.66666666666667|-1|0.99975|274319.739163358|0
P19960|-2|47.25|-63|0.999912|400000|800000
P19961|-8|90|4.36748666666667|51.1666672333333|49.8333339|150000.013|5400088.438
P19962|-1|53.5|-8|0.99982|600000|750000
P19963|-1|6.66666666666667|-12|1|152399.855090754|0
P19964|-1|6.66666666666667|-12|1|243839.768145207|182879.826108905
P19966|-1|49.8333333333333|6.16666666666667|1|80000|100000
P19967|-1|0|15|0.9999|500000|0
P19968|-23|0|0|0|0
P19969|-1|39.6666666666667|1|1|0|0
P19971|-1|0|173|0.9996|1600000|10000000
P19972|-1|53.5|-8|1.000035|200000|250000
P19973|-1|53.5|-8|1|200000|250000
P19974|-1|39.6666666666667|-8.13190611111111|1|180.598|-86.99
P19975|-7|10.4416666666667|-61.3333333333333|86501.46392052|65379.0134283
P19976|-8|6|-66|9|3|1000000|1000000
P19977|-8|25.08951|48|17|33|0|0
P19978|-1|22.3121333333333|114.178555555556|1|836694.05|819069.8
P19979|-12|39.6666666666667|1|0|0
P19981|-8|-21.5|166|-20.6666666666667|-22.3333333333333|400000|300000
P19982|-1|-21.1166666666667|55.5333333333333|1|50000|160000
P19983|-14|-67|140|300000|200000
P19984|-13|45|-126|50|58.5|1000000|0
P19985|-8|52|10|35|65|4000000|2800000
P19986|-16|52|10|4321000|3210000
P19987|-10|65|-19.022125|1|0|0
P19988|-10|65|-18|1|500000|500000
P19989|-8|65|-19|64.25|65.75|500000|500000
P19990|-1|0|24|0.9996|500000|-6000000
P19991|-1|0|-8.5|1|50000|-7800000
P19992|-15|-71|0|0|0
P19993|-15|-71|70|6000000|6000000
P19994|-8|-50|70|-68.5|-74.5|6000000|6000000
P19995|-1|0|37|0.9998|500000|-3000000
P19996|-7|52.4186482777778|13.6272036666667|40000|10000
P19997|-1|0|48|1|500000|0
P19998|-1|49.5|-2.41666666666667|0.999997|47000|50000
P19999|-1|49.225|-2.135|0.9999999|40000|70000
S1024|16.11,45.74,22.9,48.58,3,595.48,121.69,515.35,4.115,-2.9383,0.853,-3.408
S1031|13.43,42.34,19.43,46.54,1,551.7,162.9,467.9,6.04,1.96,-11.38,-4.82|18.81,42.23,23.01,46.19,1,577.8484,165.4502,390.4365,4.9313,-0.9605,-13.0507,7.8655|15.74,42.56,19.62,45.27,1,489.88,183.912,533.711,5.7655,4.6999,-12.5821,1.0065|13.38,45.42,16.61,46.88,1,476.08,125.947,417.81,4.6109,2.3881,-11.9423,9.8966|19.97,41.85,21.8,43.25,1,628.5405,192.2538,498.4351,-13.7919,-0.8147,41.2153,-17.4037|20.45,40.85,23.04,42.36,2,521.748,229.489,590.921,4.029,4.488,-15.521,-9.78|13.38,40.85,23.04,46.88,5,682,-203,480|18.45,41.79,20.38,43.56,10,695.5,-216.6,491.1|14.53,45.42,15.36,45.77,0.3,427.914,105.528,510.908,4.9925,5.8988,-10.3067,12.4315|14.47,45.7,15.73,46.12,0.3,468.63,81.389,445.221,3.8392,3.2625,-10.5669,16.1327|14.74,46.1,16.27,46.76,0.3,439.5,-11.77,494.976,0.0266,4.6564,-10.1558,16.27|15.96,46.47,16.61,46.88,0.3,524.442,3.275,519.002,-0.0133,3.1197,-10.2327,4.185|13.38,46.05,14.82,46.53,0.3,281.529,45.963,537.515,2.5704,9.6483,-10.7595,26.4655|13.47,45.44,14.58,46.08,0.3,355.845,274.282,462.979,9.0869,6.4911,-14.5022,20.8886|14.21,45.91,15.28,46.31,0.3,400.629,90.651,472.249,3.2611,5.2634,-11.8374,20.0227|18.81,42.23,23.01,46.19,0.46,577.8484,165.4502,390.4365,4.9313,-0.9605,-13.0507,7.8655|18.81,42.23,23.01,46.19,0.5,577.8889,165.222,391.1829,4.9145,-0.9473,-13.051,7.7866|13.38,45.44,14.58,46.53,0.5,315.393,186.223,499.609,6.446,8.1316,-13.2086,23.449|14.54,46.14,16.61,46.88,0.5,464.939,-21.478,504.497,-0.403,4.2287,-9.9549,12.7954|14.55,45.42,15.73,46.22,0.5,459.968,82.193,458.756,3.5652,3.7006,-10.8605,15.5076|13.38,45.42,16.61,46.88,1,426.9,142.6,460.1,4.91,4.49,-12.42,17.1|20.45,40.85,23.04,42.36,1,517.4399,228.7318,579.7954,4.045,4.304,-15.612,-8.312|13.38,45.42,16.61,46.88,1,409.545,72.164,486.872,3.086,5.4691,-11.0203,17.9197
S1037|44.98,-13.05,45.35,-12.61,1,-381.788,-57.501,-256.673|44.98,-13.05,45.35,-12.61,0.1,-381.788,-57.501,-256.673
S1047|-63.66,14.08,-57.52,18.53,1,0,0,0|-62.82,14.08,-57.52,16.36,0.1,0.7696,-0.8692,-12.0631,-0.3251,-0.2104,-0.0239,0.2829|-61.85,15.8,-60.97,16.55,0.1,1.2239,2.4156,-1.7598,0.038,-0.161,-0.0493,0.2387|-63.21,17.82,-62.73,18.17,0.1,14.6642,5.2493,0.1981,-0.0684,0.0914,-0.5813,-0.4067
S1048|124.53,33.14,131.01,38.64,2.2,-397.6324,513.9719,391.8274,7.7484,7.5704,3.5551,-6.1618
S1052|12.09,48.58,18.86,51.06,1,572.213,85.334,461.94,4.9732,1.529,5.2484,3.5378|12.09,48.58,18.86,51.06,0,572.213,85.334,461.94,4.9732,1.529,5.2484,3.5378
S1053|79.64,5.86,81.95,9.88,14,-0.293,766.95,87.713,0.1957,1.6951,3.473,-0.0393
S1055|12.09,48.58,18.86,51.06,1,572.213,85.334,461.94,4.9732,1.529,5.2484,3.5378
S1057|25.62,34.42,44.83,43.45,1,0,0,0|25.62,34.42,44.83,43.45,0.1,0.023,0.036,-0.068,0.0018,0.0091,-0.0114,0.0044
S1062|-73.59,-58.41,-52.63,-21.78,0.5,-0.41,0.46,-0.35|-73.59,-58.41,-52.63,-21.78,1,0,0,0
S1064|-71.77,-32,-67,-17.5,9,0,0,0|-72.87,-36,-69.77,-31.99,9,0,0,0|-72.87,-36,-70.39,-35.99,9,8,-10,0|-71.77,-32,-69.77,-31.99,9,5,-11,-20|-71.77,-32,-69.77,-31.99,9,-5,11,20|-71.77,-32,-67,-17.5,10,-8.35,14.88,13.78|-71.77,-32,-67,-17.5,10,-7.87,15.37,13.48|-72.87,-35.71,-69.77,-31.99,10,-3.35,3.88,-6.22|-72.87,-35.71,-69.77,-31.99,10,-2.87,4.37,-6.52|-74.83,-55.96,-66.33,-51.99,11,0,0,0|-74.48,-43.5,-70.39,-35.99,12,0,0,0|-72.87,-36,-70.39,-35.99,12,-8,10,0|-71.77,-32,-67,-21.78,14,-3,10,15|-73.59,-43.5,-70.39,-35.99,14,10,-11,-5|-72.87,-36,-69.77,-31.99,14,2,-1,-5|-71.77,-18.35,-68.67,-17.5,14,1,11,8|-73.59,-52.43,-66.33,-51.99,14,17,-14,-23|-70.79,-18.35,-68.67,-17.5,21,23,-97,-19|-72.87,-36,-68.28,-26,22,0,0,0|-70.79,-26,-67,-17.5,22,0,0,0|-72.87,-36,-70.39,-35.99,22,24,-63,-42|-72.87,-36,-70.39,-35.99,22,-24,63,42|-70.79,-26,-68.28,-26,22,26,-68,-31|-70.79,-26,-68.28,-26,22,-26,68,31|-71.77,-32,-67,-17.5,24,2,12,11|-74.48,-43.5,-70.39,-35.99,24,15,-9,-9|-69.66,-22.91,-67,-17.5,24,32,-84,-28|-72.87,-36,-69.77,-31.99,24,7,1,-9|-69.66,-22.91,-67,-17.5,31,-2,13,4|-72.87,-36,-68.28,-26,47,40,-165,-47|-70.79,-26,-67,-17.5,47,14,-97,-16|-74.48,-43.5,-70.39,-35.99,47,64,-228,-89
S1065|-90.45,2.15,-81.43,11.77,1,-0.1696,0.3531,0.5185,0.0338,-0.1633,0.0345,0.0369|-90.45,2.15,-81.43,11.77,1.5,0,0,0
S1070|-85.97,7.98,-82.53,11.22,5,16.4528,35.3991,-9.6266,2.3514,-0.0615,6.3942,5.22|-85.97,7.98,-82.53,11.22,8,213.11,9.37,-74.95|-92.29,7.98,-82.53,17.83,14,205,96,-98
S1075|-74.01,-35.71,-25.28,7.04,5,-67.35,3.88,-38.22
S1077|22.15,43.18,40.18,52.38,1,24,-121,-76|22.15,43.18,40.18,52.38,5,25,-141,-78.5,0,0.35,0.736,0
S1081|5.86,47.27,15.04,55.09,1,584.9636,107.7175,413.8067,1.1155,0.2824,-3.1384,7.9922|5.86,47.27,15.04,55.09,0,584.9636,107.7175,413.8067,1.1155,0.2824,-3.1384,7.9922
S1111|80.06,26.34,88.21,30.43,0.3,293.17,726.18,245.36
S1112|32.2,34.59,34.65,35.74,1,8.846,-4.394,-1.122,-0.0024,-0.1465,0.1304,0.7839|32.2,34.59,34.65,35.74,0.1,8.846,-4.394,-1.122,-0.0024,-0.1465,0.1304,0.7839
S1114|34.17,29.45,35.69,33.28,0,-23.8085,-17.5937,-17.801,0.3306,1.8571,-1.6483,5.4374
S1115|34.17,29.45,35.69,33.28,0.1,-0.2304,0.3868,0.0146,0.0169,-0.0001,0.0033,-0.0014
S1135|43.37,12.54,53.14,19,999,-24,-203,268
S1136|8.37,3.14,9.02,3.82,42,-235,-110,393
S1137|35.04,33.06,36.63,34.65,999,-183,-15,273
S1138|55.15,-4.86,56.01,-3.66,1,-76.269,-16.683,68.562,-6.275,10.536,-4.286,-13.686|55.15,-4.86,56.01,-3.66,1,-43.685,-179.785,-267.721
S1139|-16.88,13.05,-13.79,13.83,43,-63,176,185
S1141|38.79,29.06,48.75,37.39,1.05,-0.214,0.119,0.156,-0.0118,0.0081,-0.0168,-0.0059|38.79,29.06,48.75,37.39,1.05,-0.2135,0.1185,0.1566,-0.0118,0.0081,-0.0168,-0.0059
S1143|34.17,29.45,35.69,33.28,0,-23.8085,-17.5937,-17.801,0.3306,1.8571,-1.6483,5.4374
S1144|34.17,29.45,35.69,33.28,0.1,23.772,17.49,17.859,-0.3132,-1.8527,1.673,-5.4262
S1145|34.17,29.45,35.69,33.28,0.1,-0.2304,0.3868,0.0146,0.0169,-0.0001,0.0033,-0.0014
S1158|18.92,39.87,-168.97,85.19,0.7,0.363,-0.426,-1.122,-0.0023,0.0035,0.0258,0.108|-180,-90,180,90,1.7,1.443,-0.156,1.278,-0.0023,0.0035,-0.0582,0.228
S1168|93.41,-60.55,173.34,-8.47,3,0,0,0|93.41,-60.55,173.34,-8.47,3,-0.0616,0.0109,0.0402,-0.0395,-0.0327,-0.0329,0.01
S1173|-5.85,-16.08,-5.59,-15.85,1,-0.077,0.079,0.086|-5.85,-16.08,-5.59,-15.85,0.05,-0.077,0.079,0.086
S1201|16.84,47.73,22.56,49.61,1,485.021,169.465,483.839,7.7863,4.3976,4.1027,0|16.84,47.73,22.56,49.61,0.001,485.021,169.465,483.839,7.7863,4.3976,4.1027,0
S1207|113.52,22.06,113.68,22.23,1,-163.6131,-315.8034,-193.9584,34.079,-76.126,-32.66,6.096
S1217|8.2,-18.02,24.09,-4.38,3,-93.799,-132.737,-219.073,-1.844,0.648,-6.37,-0.169
S1225|-90.45,2.15,-81.43,11.77,1.5,0,0,0|-90.45,2.15,-81.43,11.77,2,0.1696,-0.3531,-0.5185,-0.0338,0.1633,-0.0345,-0.0369
S1243|-74.83,-55.96,-66.33,-51.99,11,0,0,0|-73.59,-52.43,-66.33,-51.99,14,17,-14,-23|-70.79,-18.35,-68.67,-17.5,21,23,-97,-19|-72.87,-36,-68.28,-26,22,0,0,0|-70.79,-26,-67,-17.5,22,0,0,0|-74.48,-43.5,-70.39,-35.99,22,0,0,0|-72.87,-36,-70.39,-35.99,22,24,-63,-42|-72.87,-36,-70.39,-35.99,22,-24,63,42|-70.79,-26,-68.28,-26,22,26,-68,-31|-70.79,-26,-68.28,-26,22,-26,68,31|-69.66,-22.91,-67,-17.5,24,32,-84,-28|-72.87,-36,-68.28,-26,47,40,-165,-47|-70.79,-26,-67,-17.5,47,14,-97,-16|-74.48,-43.5,-70.39,-35.99,47,64,-228,-89
S1252|-74.83,-55.96,-66.33,-51.99,11,0,0,0|-73.59,-52.43,-66.33,-51.99,14,17,-14,-23|-70.79,-18.35,-68.67,-17.5,21,23,-97,-19|-72.87,-36,-68.28,-26,22,0,0,0|-70.79,-26,-67,-17.5,22,0,0,0|-74.48,-43.5,-70.39,-35.99,22,0,0,0|-72.87,-36,-70.39,-35.99,22,24,-63,-42|-72.87,-36,-70.39,-35.99,22,-24,63,42|-70.79,-26,-68.28,-26,22,26,-68,-31|-70.79,-26,-68.28,-26,22,-26,68,31|-69.66,-22.91,-67,-17.5,24,32,-84,-28|-72.87,-36,-68.28,-26,47,40,-165,-47|-70.79,-26,-67,-17.5,47,14,-97,-16|-74.48,-43.5,-70.39,-35.99,47,64,-228,-89
S1253|-74.83,-55.96,-66.33,-51.99,11,0,0,0|-73.59,-52.43,-66.33,-51.99,14,17,-14,-23|-70.79,-18.35,-68.67,-17.5,21,23,-97,-19|-72.87,-36,-68.28,-26,22,0,0,0|-70.79,-26,-67,-17.5,22,0,0,0|-74.48,-43.5,-70.39,-35.99,22,0,0,0|-72.87,-36,-70.39,-35.99,22,24,-63,-42|-72.87,-36,-70.39,-35.99,22,-24,63,42|-70.79,-26,-68.28,-26,22,26,-68,-31|-70.79,-26,-68.28,-26,22,-26,68,31|-69.66,-22.91,-67,-17.5,24,32,-84,-28|-72.87,-36,-68.28,-26,47,40,-165,-47|-70.79,-26,-67,-17.5,47,14,-97,-16|-74.48,-43.5,-70.39,-35.99,47,64,-228,-89
S1257|-73.28,-52.43,-68.3,-50.33,5,-192.26,65.72,132.08
S1258|-68.64,-55.11,-63.73,-52.59,2.5,-9.5,122.9,138.2
S1259|-68.64,-55.11,-63.73,-52.59,2.5,-78.1,101.6,133.3
S1263|51.99,14.33,63.38,26.74,0.1,1.1683,-1.42,-2.2443,-0.0082,-0.0551,0.0182,0.2339
S1268|34.44,16.29,55.67,32.16,1,0,0,0,-0.0084,0.0007,-0.0103,0
S1286|-18.22,27.58,-13.37,29.47,44,-307,-92,127
S1293|92.01,-13.95,141.46,7.79,1.2,0.2773,-0.0534,-0.4819,0.0193,-0.0059,0.002,0.028
S1312|-9.86,41.15,10.38,51.56,1,0,0,0|-9.86,41.15,10.38,51.56,0.005,-0.017,0.058,0.009,0.0013,0.0007,-0.0015,-0.0007|-9.86,41.15,10.38,51.56,0.02,0,0,0
S1327|-74.83,-55.96,-66.33,-51.99,11,0,0,0|-73.59,-52.43,-66.33,-51.99,14,17,-14,-23|-70.79,-18.35,-68.67,-17.5,21,23,-97,-19|-72.87,-36,-68.28,-26,22,0,0,0|-70.79,-26,-67,-17.5,22,0,0,0|-74.48,-43.5,-70.39,-35.99,22,0,0,0|-72.87,-36,-70.39,-35.99,22,24,-63,-42|-72.87,-36,-70.39,-35.99,22,-24,63,42|-70.79,-26,-68.28,-26,22,26,-68,-31|-70.79,-26,-68.28,-26,22,-26,68,31|-69.66,-22.91,-67,-17.5,24,32,-84,-28|-72.87,-36,-68.28,-26,47,40,-165,-47|-70.79,-26,-67,-17.5,47,14,-97,-16|-74.48,-43.5,-70.39,-35.99,47,64,-228,-89
S6120|19.57,34.88,28.3,41.75,13.9,1.0556,1.3117,-77.5877,-1.3231,-4.3782,4.0574,119.4565
S6121|19.57,34.88,28.3,41.75,1,-199.87,74.79,246.62
S6123|19.24,59.75,31.59,70.09,1,-96.062,-82.428,-121.753,4.801,0.345,-1.376,1.496|19.24,59.75,31.59,70.09,0.5,-96.062,-82.428,-121.753,4.801,0.345,-1.376,1.496|19.24,59.75,31.59,70.09,1.5,-90.7,-106.1,-119.2,4.09,0.218,-1.05,1.37
S6124|10.03,54.96,24.17,69.07,1,414.1,41.3,603.1,-0.855,2.141,-7.023,0|10.03,54.96,24.17,69.07,0.1,414.1,41.3,603.1,-0.855,2.141,-7.023,0|10.03,54.96,24.17,69.07,0.5,419.3836,99.3335,591.3451,0.8504,1.8173,-7.8622,-0.995
S6127|31.91,-26.87,34.5,-23.91,1,-82.875,-57.097,-156.768,-2.158,1.524,-0.982,-0.359|30.21,-19.91,39.18,-14.01,3,-73.472,-51.66,-112.482,0.953,4.6,-2.368,0.586|31.29,-24.91,35.65,-19.74,4,-138.527,-91.999,-114.591,-0.14,3.363,-2.217,11.748|34.36,-16.94,40.9,-10.42,10,219.315,168.975,-166.145,0.198,5.926,-2.356,-57.104|30.21,-26.87,40.9,-10.42,17,-80,-100,-228|30.21,-26.87,40.9,-10.42,30,-115.064,-87.39,-101.716,-0.058,4.001,-2.062,9.366
S6129|31.29,-26.87,35.65,-19.84,17,-132,-110,-335
S6131|105.61,14,109.36,18.01,44,198,881,317|106.48,8.57,106.8,8.83,44,182,915,344|106.54,7.99,110,11.15,26,199,931,318.9,0,0,0.814,-0.38
S6132|51.8,27.3,53.01,28.2,0.5,-241.54,-163.64,396.06|52.49,26.21,53.43,26.87,0.5,-239.1,-170.02,397.5|50.22,29.16,50.42,29.39,0.5,-244.72,-162.773,400.75
S6133|21.74,57.52,28.2,59.75,0.5,0.055,-0.541,-0.185,0.0183,-0.0003,-0.007,-0.014|21.74,57.52,28.2,59.75,0.1,0,0,0
S6134|51.99,16.59,59.91,26.58,0.5,-180.624,-225.516,173.919,-0.81,-1.898,8.336,16.7101|56.5,19.58,59.02,21.17,0.5,-191.808,-250.512,167.861,-0.792,-1.653,8.558,20.703
S6135|-158.33,21.2,-157.61,21.75,14,58,-283,-182|-159.85,21.81,-159.23,22.29,35,45,-290,-172|-160.3,18.87,-154.74,22.29,38,61,-285,-181|-156.1,18.87,-154.74,20.33,44,89,-279,-183|-157.36,20.45,-155.93,21.26,44,65,-290,-190
S6139|-67.97,17.62,-64.25,18.78,6,11,72,-101
S6140|-141.01,38.21,-40.73,86.46,1,-0.991,1.9072,0.5129,0.0258,0.0097,0.0117,0|-141.01,38.21,-40.73,86.46,2,0,0,0
S6141|34.17,29.45,35.69,33.28,0.5,23.772,17.49,17.859,-0.3132,-1.8527,1.673,-5.4262|34.17,29.45,35.69,33.28,2,-48,55,52
S6142|-4.22,5.15,-3.85,5.54,15,-125,53,467
S6143|-8.61,1.02,-2.48,10.74,2,-124.76,53,466.79|-7.55,1.02,-3.11,5.19,2,-123.1,53.2,465.4
S6144|93.94,9.48,99.66,17.87,5,214,804,268|88.01,20.52,92.67,26.64,18,282,726,254
S6145|68.27,24.16,71.14,28.61,3,230.25,632.76,161.03,1.114,-1.115,-1.212,12.584|67.74,24,69.87,25.64,3,278.9,684.39,226.05|68.24,25.88,69.3,27.67,3,274.164,677.282,226.704|66.83,24.69,68,25.76,3,271.905,669.593,231.495|60.86,23.64,77.83,37.07,999,283,682,231|64,21.05,68.24,25.39,1,275.57,676.78,229.6
S6146|68.13,8.02,97.42,35.51,22,295,736,257
S6147|105.49,9.03,107.58,11.04,5,-17.51,-108.32,-62.39
S6149|5.96,45.82,10.49,47.81,1.5,674.374,15.056,405.346
S6150|5.96,45.82,10.49,47.81,1,674.374,15.056,405.346|5.96,45.82,10.49,47.81,0.1,674.374,15.056,405.346
S6152|-124.79,24.41,-66.91,49.38,1,-0.991,1.9072,0.5129,0.0258,0.0097,0.0117,0|144.58,-14.59,-64.51,71.4,2,0,0,0|-124.79,24.41,-66.91,49.38,0.1,0,0,0
S6153|52.5,27.39,52.71,27.61,0.5,-133.63,-157.5,-158.62
S6154|52.22,26.46,52.41,26.64,0.2,-123.02,-158.95,-168.47|52.49,26.21,53.43,26.87,0.5,-84.78,-107.55,-137.25|50.22,29.16,50.42,29.39,0.5,-123.92,-155.515,-157.721|52.07,26.58,52.28,26.71,0.5,-122.89,-159.08,-168.74|44.03,23.34,63.34,39.78,1,-110.33,-97.73,-119.85,0.3423,1.1634,0.2715,0.063|44.03,23.34,63.34,39.78,19,-117,-132,-164
S6155|-15.13,7.19,-7.65,12.68,25,-83,37,124
S6156|12.09,48.58,18.86,51.06,1,572.213,85.334,461.94,4.9732,1.529,5.2484,3.5378|12.09,48.58,18.86,51.06,1,570.8,85.7,462.8,4.998,1.587,5.261,3.56|16.84,47.73,22.56,49.61,1,485,169.5,483.8,7.786,4.398,4.103,0|12.09,47.73,22.56,51.06,6,589,76,480|16.84,47.73,22.56,49.61,0.5,470.3323,163.3087,449.2523,8.025,4.105,4.295,5.74
S6158|-61.98,9.99,-60.85,10.9,1,-0.465,372.095,171.736|-61.98,9.99,-60.85,10.9,26,-2,374,172
S6159|21.25,27.5,21.59,28.07,0.5,-114.7,-98.5,-150.7|17.13,29.61,17.51,30.07,0.5,-194.513,-63.978,-25.759,-3.4027,3.756,-3.352,-0.9175|18.37,27.32,18.72,27.67,0.5,-113.997,-97.076,-152.312|22.49,32,23,32.8,2,-117.7,-100.3,-152.4|17.13,29.61,17.51,30.07,2,-114.5,-96.1,-151.9|9.31,19.5,25.21,33.23,5,-115.8543,-99.0583,-152.4616|17.13,29.61,17.51,30.07,6,-389.691,64.502,210.209,0.086,14.314,-6.39,0.9264|20.8,29.1,21.4,29.8,10,-118.996,-111.177,-198.687|18.37,27.32,18.72,27.67,20,-69.06,-90.71,-142.56
S6160|-71.19,-40.17,-66.52,-34.26,2.5,15.75,164.93,126.18|-69.4,-36.37,-66.42,-31.96,2.5,8.88,184.86,106.69|-69.5,-38.75,-68.25,-37.5,11,5.5,176.7,141.4
S6161|-72.36,-47.5,-63.24,-43.99,2.5,-233.43,6.65,173.64
S6162|124.53,33.14,131.01,38.64,1,-114.6201,475.963,675.0182,1.162,-2.347,-1.592,6.342
S6164|43.37,12.54,53.14,19,5,-76,-138,67
S6165|-16.77,10.87,-13.64,12.69,25,-173,253,27
S6168|-3.25,4.67,1.23,11.16,6,-170,33,326|-3.79,1.4,2.1,11.16,25,-199,32,322|-3.79,1.4,2.1,6.06,25,-171.16,17.29,325.21,0,0,0.814,-0.38
S6169|-170.88,-14.43,-169.38,-14.11,44,-115,118,426
S6175|-13.35,6.88,-10.26,10,26,-88,4,101
S6178|9.92,50.2,15.04,54.74,2,24,-123,-94,0.02,-0.25,-0.13,1.1|16.11,45.74,22.9,48.58,4,28,-121,-77|12.09,47.73,22.56,51.06,5,26,-121,-78|9.92,50.2,15.04,54.74,0.1,24.9,-126.4,-93.2,-0.063,-0.247,-0.041,1.01|22.36,41.24,28.68,44.23,5,97.1412,-223.7483,-113.9562,-1.4,-2,3.4,-3.9901
S6179|14.14,49,24.15,54.89,1,33.4,-146.6,-76.3,-0.359,-0.053,0.844,-0.84|19.14,41.3,20.63,42.67,2,74.5,-112.5,-44.3|20.26,43.44,31.41,48.27,3,2.329,-147.042,-92.08,-0.309,0.325,0.497,5.69|14.14,49,24.15,54.89,6,23,-124,-82|19.22,39.64,21.06,42.67,6,24,-130,-92|20.26,43.44,31.41,48.27,7,28,-121,-77|20.26,43.44,31.41,48.27,10,44.107,-116.147,-54.648|20.26,43.44,31.41,48.27,3,2.3287,-147.0425,-92.0802,-0.3092,0.3248,0.4973,5.6891|20.26,43.44,31.41,48.27,10,68.1564,32.7756,80.2249,-2.2033,-2.1926,2.5417,-0.1416
S6181|5.73,49.44,6.53,50.19,1,-189.6797,18.3473,-42.7691,-0.3375,-3.0926,2.5386,0.4598|5.73,49.44,6.53,50.19,1,-189.6806,18.3463,-42.7695,-0.3375,-3.0926,2.5386,0.4598|5.73,49.44,6.53,50.19,0,-189.6797,18.3473,-42.7691,-0.3375,-3.0926,2.5386,0.4598|5.73,49.44,6.53,50.19,0,-189.6806,18.3463,-42.7695,-0.3375,-3.0926,2.5386,0.4598|5.73,49.44,6.53,50.19,0,-189.0323,14.1333,-43.0895,-0.4334,-3.1145,2.6364,0.4752|5.73,49.44,6.53,50.19,0,-189.033,14.1335,-43.0901,-0.4333,-3.1145,2.6364,0.4752|5.73,49.44,6.53,50.19,0,-189.2271,12.0042,-42.6299,-0.4817,-3.0995,2.6864,0.4635|5.73,49.44,6.53,50.19,0,-189.228,12.0035,-42.6303,-0.4817,-3.0995,2.6864,0.4635|5.73,49.44,6.53,50.19,0.1,-192.9867,13.6722,-39.309,-0.4099,-2.9332,2.6881,0.43|5.73,49.44,6.53,50.19,1,-193,13.7,-39.3,-0.41,-2.933,2.688,0.43
S6182|-31.34,39.3,-31.02,39.77,5,-422.651,-172.995,84.02|-31.34,39.3,-31.02,39.77,35,-425,-169,81|-31.34,39.3,-31.07,39.58,0.2,-423.053,-172.871,83.771|-31.18,39.63,-31.02,39.77,0.3,-423.024,-172.923,83.83|-31.34,39.3,-31.02,39.77,0.5,-423.058,-172.868,83.772
S6183|-28.9,38.32,-26.97,39.14,6,-104,167,-38
S6184|-25.92,36.87,-24.72,37.96,44,-203,141,53
S6188|-8.18,53.96,-5.34,55.36,1,482.5,-130.6,564.6,-1.042,-0.214,-0.631,8.15
S6191|19.22,39.64,21.06,42.67,1,-44.183,-0.58,-38.489,2.3867,2.7072,-3.5196,-8.2703|19.22,39.64,21.06,42.67,0.2,-44.183,-0.58,-38.489,2.3867,2.7072,-3.5196,-8.2703
S6192|8.45,2.16,10.4,4.99,10,-206.1,-174.7,-87.7
S6193|8.45,2.16,10.4,4.99,0.5,-70.9,-151.8,-41.4
S6194|-73.29,59.74,-42.52,79,1,163.511,127.533,-159.789,0,0,0.814,-0.6|-73.29,59.74,-42.52,79,48,164,138,-189
S6195|-29.69,68.66,-19.89,74.58,1,105,326,-102.5,0,0,0.814,-0.6
S6196|-38.86,65.52,-36.81,65.91,1,-45,417,-3.5,0,0,0.814,-0.6
S6197|12.9,8.92,14.19,9.87,6,-56.1,-167.8,15,0,0,0.814,-0.38
S6198|14.17,11.7,15.09,12.77,6,-104.4,-136.6,203.1,0,0,0.814,-0.38
S6200|18.92,39.87,-168.97,85.19,1,24.47,-130.89,-81.56,0,0,0.13,-0.22
S6201|32.99,3.4,47.99,14.89,6,-165,-11,206|21.82,3.49,38.66,22.24,7,-161,-14,205|21.82,3.4,47.99,22.24,9,-166,-15,204
S6202|142.24,-8.28,144.75,-5.59,2,-124,-60,154|128.99,-26.01,138,-10.86,3,-124.133,-42.003,137.4,-0.008,0.557,0.178,-1.854|140.96,-39.2,153.69,-28.15,3,-119.353,-48.301,139.484,0.415,0.26,0.437,-0.613|143.77,-43.7,148.55,-39.52,3,-120.271,-64.543,161.632,0.217,-0.067,-0.129,2.499|148.76,-35.93,149.4,-35.12,3,-129.193,-41.212,130.73,0.246,0.374,0.329,-2.955|142.24,-8.28,144.75,-5.59,4,-131.3,-55.3,151.8|140.89,-6.6,141.54,-5.05,4,-137.4,-58.9,150.4|112.85,-43.7,153.69,-9.86,5,-127.8,-52.3,152.9|140.85,-10.76,150.96,-2.53,5,-129,-58,152|112.85,-43.7,153.69,-9.86,9,-128,-52,153|109.23,-47.2,163.2,-8.88,3,-117.808,-51.536,137.784,0.303,0.446,0.234,-0.29|140.89,-6.6,141.54,-5.05,0.5,45.928,-177.212,336.867,-4.6039,-3.0921,0.5729,36.796|140.85,-10.76,150.96,-2.53,1,-0.41,-2.37,2,3.592,3.698,3.989,8.843|142.24,-8.28,144.75,-5.59,1,-131.876,-54.554,453.346,-5.2155,-8.2042,0.09,5.02|142.24,-8.28,144.75,-5.59,2,-124,-60,153|142.24,-8.28,144.75,-5.59,2,-131.3,-55.3,151.8|140.89,-6.6,141.54,-5.05,2.5,-137.4,-58.9,150.4|140.85,-10.76,150.96,-2.53,4,-129,-58,152
S6203|109.23,-38.53,153.61,-9.37,3,-117.763,-51.51,139.061,0.292,0.443,0.277,-0.191|109.23,-38.53,153.61,-9.37,4,-134,-48,149|109.23,-38.53,153.61,-9.37,5,-128.5,-53,153.4
S6204|46.54,28.53,48.48,30.09,1,-85.645,-273.077,-79.708,2.289,-1.421,2.532,3.194|46.54,28.53,48.48,30.09,1,-145.7,-249.1,1.5|46.54,29.1,48.42,30.09,1,-202.234,-168.351,-63.51,3.545,0.659,-1.945,2.1|46.54,28.53,48.48,29.45,1,-18.944,-379.364,-24.063,0.04,-0.764,6.431,3.657|34.51,16.37,55.67,32.16,18,-143,-236,7|50.39,25.53,50.85,26.34,44,-150,-250,-1|34.51,16.37,55.67,32.16,5,-61.15,-315.86,-3.51,-0.41,-0.74,3.52,1.36
S6205|40.98,-1.71,51.47,12.03,44,-43,-163,45
S6207|-9.56,36.95,-6.19,42.16,2,-288.885,-91.744,126.244,-1.691,0.41,-0.211,-4.598|-9.56,36.95,-6.19,42.16,5,-304.046,-60.576,103.64|-9.56,36.95,-6.19,42.16,43,-306,-62,105|-9.56,36.95,-6.19,42.16,2,-282.1,-72.2,120,-1.529,0.145,-0.89,-4.46|-9.56,36.95,-6.19,42.16,2.5,-303.861,-60.693,103.607|-9.56,36.95,-6.19,42.16,3,-280.9,-89.8,130.2,-1.721,0.355,-0.371,-5.92
S6208|-39.14,-12.27,-37.09,-8.39,1,-151.5,300.09,-151.15|-44.79,-6.5,-26,4.26,1,-151.99,287.04,-147.45|-53.38,-35.71,-40.2,-22.66,1,-157.84,308.54,-146.6|-35.1,-10.17,-29.13,-4.6,1,-157.4,295.05,-150.19|-37.34,-13.58,-32.01,-8.73,1,-156.8,298.41,-147.41|-42.04,-25.91,-37.11,-20.45,1,-160.31,314.82,-142.25|-40.37,-22.04,-35.18,-17.59,1,-161.11,310.25,-144.64|-39.22,-17.7,-34.6,-13.01,1,-160.4,302.29,-144.19|-39.09,-13.57,-35.31,-11.18,1,-153.54,302.33,-152.37|-39.14,-12.27,-37.09,-8.39,0.5,-151.5,300.09,-151.15|-53.38,-35.71,-40.2,-22.66,0.5,-157.84,308.54,-146.6|-42.04,-25.91,-37.11,-20.45,0.5,-160.31,314.82,-142.25|-40.37,-22.04,-35.18,-17.59,0.5,-161.11,310.25,-144.64|-39.22,-17.7,-34.6,-13.01,0.5,-160.4,302.29,-144.19|-39.09,-13.57,-35.31,-11.18,0.5,-153.54,302.33,-152.37|-37.34,-13.58,-32.01,-8.73,0.5,-156.8,298.41,-147.41|-35.1,-10.17,-29.13,-4.6,0.5,-157.4,295.05,-150.19|-44.79,-6.5,-26,4.26,0.5,-151.99,287.04,-147.45
S6209|19.99,-26.88,29.38,-17.78,7,-138,-105,-289|25.23,-22.42,33.08,-15.61,17,-145,-97,-292|30.79,-27.32,32.14,-25.72,26,-134,-105,-295|32.68,-17.14,35.93,-9.37,27,-161,-73,-317|32.68,-17.14,35.93,-9.37,29,-179,-81,-314|21.99,-18.08,33.71,-8.19,41,-147,-74,-283|19.99,-30.66,35.93,-8.19,44,-143,-90,-294
S6210|33.9,-4.72,41.91,4.63,6,-157,-2,-299|29.34,-11.75,40.48,-0.99,15,-175,-23,-303|29.34,-11.75,41.91,4.63,35,-160,-6,-302|28.98,-4.45,30.86,-2.3,35,-153,-5,-292
S6211|105.77,-6.89,110.01,-4.07,5,-378.873,676.002,-46.255|95.16,-8.91,115.77,5.97,6,-377,681,-50|112.8,-8.46,117.01,-6.8,5,-377.7,675.1,-52.2
S6212|-59.71,13,-59.37,13.39,3,31.95,300.99,419.19
S6213|7.81,12.8,14.9,16.7,15,-106,-87,188
S6214|77.45,37,88,41.99,1,15.8,-154.4,-82.3|107,35,110.01,39,1,11.911,-154.833,-80.079|107,35,110.01,39,1,12.646,-155.176,-80.863|107.15,17.81,110.17,21.69,10,18,-136.8,-73.7,0,0,0.814,-0.38|119.23,31.23,125.06,37.4,15,15.53,-113.82,-41.38,0,0,0.814,-0.38|110.13,18.31,116.76,22.89,15,31.4,-144.3,-74.8,0,0,0.814,-0.38
S6216|-64.89,32.21,-64.61,32.43,1,-292.295,248.758,429.447,4.9971,2.99,6.6906,1.0289|-64.89,32.21,-64.61,32.43,35,-73,213,296
S6218|-73,4.75,-72.25,5.68,0.2,304.5,306.5,-318.1|-74.4,-4.23,-66.87,7.1,1,221.899,274.136,-397.554,-2.8084,0.4485,2.8102,-2.1999|-79.1,-1.13,-74,3.01,1,-305.356,222.004,-30.023,9.6905,-1.032,19.7574,6.3257|-77.92,5,-74.39,8.01,1,-90.29,247.559,-21.989,8.6969,4.188,12.8083,2.1817|-74.4,5,-71.99,9.4,1,963.273,486.386,190.997,16.485,1.6688,-21.6928,-13.8991|-76.08,9.39,-73,11.59,1,100.783,187.382,-47,9.2238,-2.4238,8.3083,-13.5656|-77.68,3,-74.39,5.01,1,-0.562,244.299,-456.938,-6.8669,8.2527,9.2968,3.7466|-73,9.8,-71.06,12.52,1,-806.413,-263.5,-622.671,-12.4142,2.9908,39.0347,-20.8162|-77.48,8,-74.39,9.4,1,336.026,348.565,252.978,17.2413,6.3065,-1.562,-5.7719|-79.1,-4.23,-66.87,13.68,10,307,304,-318|-73,9.8,-71.06,12.52,1,-806.4134,-263.4997,-622.6702,-12.4142,2.9908,39.0347,-20.8162|-76.08,9.39,-73,11.59,1,100.7811,187.3813,-47.0003,9.2238,-2.4238,8.3083,-13.5656|-77.48,8,-74.39,9.4,1,336.0256,348.5656,252.9784,17.2413,6.3065,-1.5621,-5.7719|-74.4,5,-71.99,9.4,1,963.273,486.386,190.9966,16.485,1.6688,-21.6928,-13.8991|-77.92,5,-74.39,8.01,1,-90.2895,247.5588,-21.989,8.6969,4.188,12.8083,2.1817|-77.68,3,-74.39,5.01,1,-0.5627,244.2986,-456.9379,-6.8669,8.2527,9.2968,3.7466|-79.1,-1.13,-74,3.01,1,-305.3556,222.0044,-30.0229,9.6905,-1.032,19.7574,6.3257|-74.4,-4.23,-66.87,7.1,1,221.8983,274.1356,-397.553,-2.8084,0.4485,2.8102,-2.2
S6219|105.07,-3.3,108.35,-1.44,999,-384,664,-48
S6220|10.41,-8.59,12.84,-6.01,5,-50.9,-347.6,-231|12.66,-10.09,13.39,-9.41,8,-43,-337,-233|11.08,-8.34,12.75,-6.03,10,-41.057,-374.564,-226.287,0,0,0.554,0.219|12.58,-8.59,13.4,-7.75,10,-42.01,-332.21,-229.75|12.08,-7.01,12.84,-6.01,25,-40,-354,-224|10.83,-10.09,13.39,-6.03,3,-48,-345,-231
S6221|-69.5,-38.75,-68.25,-37.5,0.5,-154.5,150.7,100.4|-73.59,-54.93,-53.65,-21.78,9,-148,136,90|-73.59,-52.43,-53.65,-21.78,5,-148,136,90
S6222|16.45,-34.88,32.95,-22.13,9,-136,-108,-292|16.45,-34.88,32.95,-22.13,15,-134.73,-110.92,-292.66
S6223|7.49,30.23,13.67,38.41,14,-263,6,431|7.81,33.22,13.67,38.41,1,-260.1,5.5,432.2
S6224|-48.1,-15.94,-47.1,-15.37,5,-144.35,242.88,-33.2|-62.57,-22,-57.81,-19.29,12,-134,229,-29
S6225|-58.16,-33.78,-34.74,-2.68,5,-206.05,168.28,-3.82|-58.16,-33.78,-34.74,-2.68,5,-205.57,168.77,-4.12|-58.16,-33.78,-34.74,-2.68,8,-206,172,-6
S6227|39.3,34.49,40.81,35.9,0.5,-83.58,-397.54,458.78,-17.595,-2.847,4.256,3.225|40.5,35.79,41.39,36.5,1,-191.77,15.01,235.07|35.61,32.31,42.38,37.3,5,-190.421,8.532,238.69|39.3,34.49,40.81,35.9,5,-187.5,14.1,237.6|39.15,35.33,40.41,35.9,999,-175.09,1.218,238.831,-0.047,0.019,0.808,0.1698
S6229|24.7,21.89,37.91,33.82,1.2,-78.9783,-50.7945,-1.4923,-1.6037,0.1536,5.3644,5.3374|24.7,21.89,37.91,33.82,11,-130,110,-13
S6230|-9.56,36.95,-6.19,42.16,1,-74.292,-135.889,-104.967,-0.524,-0.136,0.61,-3.761|8,54.51,15.25,57.8,1,-81.1,-89.4,-115.8,0.485,0.024,0.413,-0.54|-5.42,36,-4.89,36.16,1,-116.8,-106.4,-154.4|-7.54,35.26,3.39,43.56,1.5,-131,-100.3,-163.4,-1.244,-0.02,-1.144,9.39|-9.37,41.5,-4.5,43.82,1.5,-178.4,-83.2,-221.3,0.54,-0.532,-0.126,21.2|1.12,38.59,4.39,40.15,1.5,-181.5,-90.3,-187.2,0.144,0.492,-0.394,17.57|-9.86,41.15,10.38,51.56,2,-84,-97,-117|25.62,34.42,44.83,43.45,2,-84.1,-101.8,-129.7,0,0,0.468,1.05|34.88,29.18,39.31,33.38,2.5,-112,-110.3,-140.2|-9.56,36.95,-6.19,42.16,5,-87.987,-108.639,-121.593|-4.87,42.33,17.17,57.8,6,-87,-96,-120|-10.56,49.11,1.84,60.9,6,-86,-96,-120|4.68,57.93,31.59,71.21,7,-87,-95,-120|-9.56,35.26,3.39,43.82,9,-84,-107,-120|-9.56,34.88,31.59,71.21,10,-87,-98,-121|24.7,25.71,30,31.68,13,-130,-117,-151|24.7,25.71,30,31.68,15,-84,-103,-122.5,0,0,0.554,0.2263|29.95,32.88,35.2,36.21,26,-104,-101,-140|12.36,36.59,15.71,38.35,35,-97,-88,-135|19.57,34.88,28.3,41.75,44,-84,-95,-130|7.49,30.23,13.67,38.41,44,-112,-77,-145|8.08,38.82,9.89,41.31,44,-97,-103,-120|14.27,35.74,14.63,36.05,44,-107,-88,-149|34.17,16.37,55.67,37.39,999,-103,-106,-141|19.57,34.88,28.3,41.75,999,-86,-92.2,-127.5|-3.35,62,38.01,84.73,1,-116.641,-56.931,-110.559,0.893,0.921,-0.917,-3.52|-16.1,47.42,10.86,63.89,1,-89.5,-93.8,-123.1,0,0,-0.156,1.2|1.37,56.08,11.14,62,1,-90.365,-101.13,-123.384,0.333,0.077,0.894,1.994|3.34,53.6,8.88,55.92,1,-157.89,-17.16,-78.41,2.118,2.697,-1.434,-5.38|-3.35,65,38.01,84.73,1.5,-116.641,-56.931,-110.559,0.8925,0.9208,-0.9166,-3.52|-13.87,34.91,-7.24,41.88,5,-86.277,-108.879,-120.181|2.53,51.45,6.41,55.77,5,-83.11,-97.38,-117.22,0.0057,-0.0447,0.0443,0.1218|-12.5,53.75,-9.49,55.76,5,-82.31,-95.23,-114.96|28.03,31.35,41.47,43.45,10,-89.05,-87.03,-124.56|-3.35,65,38.01,84.73,1,-116.641,-56.931,-110.559,0.8925,0.9208,-0.9166,-3.52|3.34,53.49,8.88,55.92,1,-157.89,-17.16,-78.41,2.118,2.697,-1.434,-5.38
S6231|-10.56,34.88,38.01,84.73,1,-83.11,-97.38,-117.22,0.0057,-0.0447,0.0443,0.1218|-5.05,51.03,11.14,62.01,0.8,-82.981,-99.719,-110.709,-0.1047,0.031,0.0804,-0.3143|-10.56,34.88,38.01,84.73,0.3,-83.11,-97.38,-117.22,0.0057,-0.0447,0.0443,0.1218
S6232|51.99,16.59,59.91,26.42,7,-345,3,223|51.99,16.59,59.91,26.42,25,-333.102,-11.02,230.69,0,0,0.554,0.219
S6234|12.9,8.92,14.19,9.87,6,-56.1,-167.8,15,0,0,0.814,-0.38
S6236|119.25,21.87,122.06,25.34,26,-637,-549,-203
S6237|16.11,45.74,22.9,48.58,1,52.17,-71.82,-14.9|16.11,45.74,22.9,48.58,1,52.684,-71.194,-13.975,-0.312,-0.1063,-0.3729,1.0191|16.11,45.74,22.9,48.58,0.4,52.684,-71.194,-13.975,-0.312,-0.1063,-0.3729,1.0191|16.11,45.74,22.9,48.58,0.5,56,-75.77,-15.31,-0.37,-0.2,-0.21,1.01
S6238|95.16,-10.98,141.01,5.97,3,-1.977,-13.06,-9.993,0.364,0.254,0.689,-1.037|95.16,-10.98,141.01,5.97,25,2.691,-14.757,4.724,0,0,0.774,-0.6|95.16,-10.98,141.01,5.97,44,-24,-15,5
S6239|97.34,5.63,105.64,20.46,21,217,823,299
S6240|102.16,6.74,103.05,8.16,1,204.64,834.74,293.8|97.34,5.63,105.64,20.46,3,293,836,318,0.5,1.6,-2.8,2.1|97.34,5.63,105.64,20.46,5,210,814,289
S6242|-78.43,17.64,-76.17,18.58,1,-33.722,153.789,94.959,-8.581,-4.478,4.54,8.95|-78.43,17.64,-76.17,18.58,2,65.334,212.46,387.63|-78.43,17.64,-76.17,18.58,5,70,207,389.5|-78.43,17.64,-76.17,18.58,0.5,-33.722,153.789,94.959,-8.581,-4.478,4.54,8.95
S6244|79.64,5.86,81.95,9.88,35,-97,787,86
S6245|99.59,1.13,105.82,7.81,15,-11,851,5
S6246|46.54,28.53,48.48,30.09,1,-294.7,-200.1,525.5
S6247|-67.49,3.56,-59.8,10.8,2.5,-273.5,110.6,-357.9|-73.38,0.64,-59.8,12.25,15,-197.4325,139.3855,-192.8011,5.266,1.238,-2.381,-5.109
S6248|-63.44,-21.71,-62.95,-21.09,0.5,-307.7,265.3,-363.5|-68.96,-14.43,-67.79,-13.56,3,-259.73,173.12,-398.27|-81.03,-5.01,-75.21,1.45,5,-60.31,245.935,31.008,12.324,3.755,-7.37,0.447|-81.03,-5.01,-75.21,1.45,7,-278,171,-367|-73.38,0.64,-59.8,12.25,15,-197.4325,139.3855,-192.8011,5.266,1.238,-2.381,-5.109|-81.41,-18.35,-68.67,-0.03,16,-279,175,-379|-61.39,1.18,-55.77,10.7,17,-298,159,-369|-72.87,-36,-68.28,-26,17,-328,340,-329|-70.79,-26,-67,-17.5,17,-302,272,-360|-74.48,-43.5,-70.39,-35.99,17,-352,403,-287|-69.66,-22.91,-57.52,-9.67,19,-270,188,-388|-73.38,0.64,-59.8,12.25,23,-295,173,-371|-79.1,-4.23,-66.87,12.52,26,-282,169,-371|-81.41,-43.5,-56.47,12.25,42,-288,175,-376|-51.64,-1.05,-48,5.6,10,-291.87,106.37,-364.52
S6250|-3.79,1.4,2.1,11.16,5,-130,29,364
S6251|-11.52,4.29,-7.36,8.52,26,-90,40,88
S6253|116.89,7.75,125.88,19.45,17,-133,-77,-51|119.76,4.99,126.65,10.52,44,-133,-79,-72
S6254|-68.64,-55.11,-63.73,-52.59,0.5,18.38,192.45,96.82,0.056,-0.142,-0.2,-0.0013|-68.64,-55.11,-63.73,-52.59,2.5,18.2,190.7,100.9|-74.83,-55.96,-66.33,-51.99,44,16,196,93
S6255|60.5,29.4,74.92,38.48,999,-333,-222,114
S6256|55.3,-4.86,55.59,-4.5,44,41,-220,-134
S6257|118.71,-6.54,120.78,-1.88,999,-587.8,519.75,145.76
S6259|10.53,-6.04,12.37,-5.05,5,-254.1,-5.36,-100.29
S6261|-13.24,27.66,-1.01,35.97,7,31,146,47
S6262|36.44,12.36,43.31,18.1,44,639,405,60
S6263|4.35,4.22,9.45,6.95,5,-111.92,-87.85,114.5,1.875,0.202,0.219,0.032|5.99,3.99,8.01,5.01,5,-94.031,-83.317,116.708|6.72,5.56,6.97,5.74,5,-93.179,-87.124,114.338|6.53,5.05,6.84,5.36,7,-90.2,-87.32,114.17|2.66,1.92,14.65,13.9,15,-92,-93,122|9.41,8.78,12.13,11.63,25,-93,-94,124|8.45,1.65,16.21,13.09,44,-81,-84,115|7.16,3.25,8.25,4.51,6,-88.98,-83.23,113.55|2.66,1.92,7.82,6.14,7,-93.6,-83.7,113.8|4.41,3.24,6.29,5.54,8,-92.1,-89.9,114.9|5.02,3.25,7.31,4.23,8,-83.13,-104.95,114.63,0,0,0.554,0|5.58,3.24,8,3.86,8,-93.134,-86.647,114.196|3.83,4.22,5.17,6.31,10,-92.726,-90.304,115.735|2.66,1.92,7.82,6.14,12,-89,-112,125.9,0,0,0.814,-0.38|4.01,3.25,6.96,5.54,12,-93.2,-93.31,121.156
S6265|6.62,37.86,18.58,47.1,4,-104.1,-49.1,-9.9,0.971,-2.917,0.714,-11.68|12.36,36.59,15.71,38.35,4,-50.2,-50.4,84.8,-0.69,-2.012,0.459,-28.08|8.08,38.82,9.89,41.31,4,-168.6,-34,38.6,-0.374,-0.679,-1.379,-9.48|8.08,38.82,9.89,41.31,44,-225,-65,9|10.68,35.28,13.01,38.45,10,-230.47,-56.08,22.43|16.55,37.67,18.93,40.47,10,-225.06,-67.37,14.61|13,35.22,15.16,37.48,10,-229.08,-65.73,20.21|13.61,41.95,16.14,44.04,10,-225.4,-67.7,7.85|15.95,40.72,18.63,42.28,10,-227.1,-68.1,14.4|12.22,43.62,13.96,45.73,10,-223.7,-67.38,1.34|17.95,39.77,18.99,41.03,10,-231.61,-68.21,13.93
S6266|7.03,-6.37,14.52,2.32,0.5,-80.7,-132.5,41.1|7.03,-6.37,14.52,2.32,44,-74,-130,42
S6267|-87.01,18.83,-73.57,25.51,1,2.478,149.752,197.726,0.526,0.498,-0.501,0.685|-83.04,7.15,-77.19,9.68,1,-32.3841,180.409,120.8443,-2.1546,-0.1499,0.5743,8.1049|-87.01,18.83,-73.57,25.51,3,-4.2,135.4,181.9|-124.79,25.83,-89.64,49.05,7,-8,159,175|-136.46,49,-60.72,83.17,8,4,159,188|-79.04,20.86,-72.68,27.29,8,-4,154,178|-79.85,43.41,-52.54,62.62,9,-22,160,190|-124.79,24.41,-66.91,49.38,10,-8,160,176|-92.29,7.98,-82.53,18.49,10,0,125,194|-141.01,59.99,-123.91,69.7,10,-7,139,181|-97.22,24.41,-66.91,49.38,11,-9,161,179|-118.47,14.51,-86.68,32.72,12,-12,130,190|-102,41.67,-74.35,60.01,12,-9,157,184|-168.26,54.34,-129.99,71.4,12,-5,135,172|-139.04,48.25,-109.98,60.01,13,-7,162,188|-178.3,51.54,-164.84,54.34,15,-2,152,149|-85.01,13,-59.37,23.25,16,-3,142,183|172.42,51.3,179.86,53.07,18,2,204,105|-141.01,40,-44,83.17,20,-10,158,187|-80.07,8.82,-79.46,9.45,35,0,125,201|-85.01,19.77,-74.07,23.25,44,-9,152,178|-73.29,75.86,-60.98,79.2,44,11,114,195|-74.6,23.9,-74.37,24.19,44,1,140,165|-87.25,23.82,-81.17,30.25,5,-3,154,177|-95,25.61,-87.25,30.23,5,-7,151,175|-94.79,17.85,-89.75,20.89,5,-2,124.7,196|-94.33,20.87,-88.67,23.01,5,0,125,196|-97.22,25.97,-95,28.97,5,-7,151,178|-98.1,21.51,-96.89,22.75,5,-8,125,190|-97.22,23.82,-81.17,30.25,8,-7,158,172
S6269|-172.54,23.81,-47.74,86.46,4,0,0,0|-163.74,15.56,-151.27,25.58,4,1,1,-1|172.42,51.3,-164.84,54.34,8,-2,0,4|-97.22,23.82,-81.17,30.25,1,0,0,0
S6270|51.56,22.63,56.03,24.95,0.15,-253.4392,-148.452,386.5267,0.156,0.43,-0.1013,-0.0424|53.03,25.33,53.4,25.54,0.5,-245,-153.9,382.8|53.99,22.63,56.03,24.95,1,-246.734,-153.4345,382.1477,-0.1166,-0.1652,-0.0913,0|51.56,22.76,54.01,24.32,1,-242.8907,-149.0671,384.416,0.1904,0.2499,0.1393,0.0002|54.2,24.24,54.71,24.64,1,-246.1633,-152.9047,382.6047,0.0989,0.1382,0.0768,0|51.5,24,54.85,25.64,2,-245.8,-152.2,382.9|51.5,22.63,56.03,25.64,5,-233.4,-160.7,381.5,0,0,0.554,0.2263|54.06,24.94,55.3,25.8,5,-244.2,-149.8,379.3|54.84,24.85,55.55,25.34,5,-250.7,-157.9,380.4|47.95,24.63,50.81,28.57,35,-243,-192,477|51.5,22.63,57.13,26.27,44,-249,-156,381|50.55,24.64,53.04,27.05,1,-250.2,-153.09,391.7
S6271|-60.9,11.08,-60.44,11.41,26,-2,374,172|-60.9,11.08,-60.44,11.41,33,-10,375,165
S6272|165.87,-47.65,179.27,-33.89,4,59.47,-5.04,187.44,0.47,-0.1,1.024,-4.5993|165.87,-47.65,179.27,-33.89,5,54.4,-20.1,183.1|165.87,-47.65,179.27,-33.89,8,84,-22,209
S6273|4.68,57.93,31.22,71.21,3,278.3,93,474.5,7.889,0.05,-6.61,6.21
S6274|-9.56,36.95,-6.19,42.16,1,-239.749,88.181,30.488,0.263,0.082,1.211,2.229|-9.56,36.95,-6.19,42.16,5,-223.237,110.193,36.649|-9.56,36.95,-6.19,42.16,1,-231.034,102.615,26.836,0.615,-0.198,0.881,1.786|-9.56,36.95,-6.19,42.16,2,-238.2,85.2,29.9,0.166,0.046,1.248,2.03|-9.56,36.95,-6.19,42.16,2,-230.994,102.591,25.199,0.633,-0.239,0.9,1.95|-9.56,36.95,-6.19,42.16,3,-223.15,110.132,36.711
S6275|-4.87,41.31,9.63,51.14,2,-168,-60,320
S6277|-8.82,49.79,1.92,60.94,2,446.448,-125.157,542.06,0.15,0.247,0.842,-20.489|-2.2,50.53,-1.68,50.8,3,370.936,-108.938,435.682|-6.5,49.81,1.84,55.85,10,371,-112,434|-8.74,54.57,-0.65,60.9,18,384,-111,425|-8.82,49.79,1.92,60.94,21,375,-111,431|-6.5,49.81,1.84,55.85,21,371,-111,434|-5.34,51.28,-2.65,53.48,35,370,-108,434
S6281|34.17,29.45,35.69,33.28,2,-275.7224,94.7824,340.8944,-8.001,-4.42,-11.821,1
S6282|8.84,-6.91,12.34,-3.55,0.15,-178.3,-316.7,-131.5,5.278,6.077,10.979,19.166|8.84,-6.91,12.34,-3.55,4,-145,52.7,-291.6|8.84,-6.91,18.65,3.72,44,-148,51,-291
S6283|93.41,-60.55,173.34,-8.47,3,0,0,0|93.41,-60.55,173.34,-8.47,3,0.0616,-0.0109,-0.0402,0.0395,0.0327,0.0329,-0.01
S6284|48.9,41.15,53.15,46.97,2,43.822,-108.842,-119.585,1.455,-0.761,0.737,0.549|48.93,38.31,50.4,40.33,2,926.4,-715.9,-186.4,-10.364,-20.78,26.452,-7.224|19.58,41.19,-168.97,81.91,3,23.57,-140.95,-79.8,0,0.35,0.79,-0.22|20.87,55.67,28.24,58.09,4,24,-124,-82|19.57,35.14,-168.97,81.91,4.5,25,-141,-78.5,0,0.35,0.736,0|39.99,37.89,51.73,43.59,5,686.1,-123.5,-574.4,8.045,-23.366,10.791,-2.926|21.74,57.52,28.2,59.75,5,22,-126,-85|20.86,53.89,26.82,56.45,9,-40.595,-18.55,-69.339,2.508,1.832,-2.611,-4.299|21.74,57.52,28.2,59.75,9,21.5872,-97.5413,-60.9255,1.0138,0.5812,0.2348,-4.6121|46.49,40.59,87.35,55.45,44,15,-130,-84|19.58,41.19,-168.97,81.91,999,28,-130,-95
S6285|50.69,24.55,51.68,26.2,1,-128.033,-283.697,21.052|50.69,24.55,51.68,26.2,35,-128,-283,22|50.55,24.64,53.04,27.05,1,-128.16,-282.42,21.93
S6289|3.2,50.75,7.22,53.7,1,565.4171,50.3319,465.5524,-0.399,0.344,-1.8774,4.0725|3.2,50.75,7.22,53.7,1,565.2369,50.0087,465.658,-0.4069,0.3507,-1.8703,4.0812|3.2,50.75,7.22,53.7,0.25,565.7381,50.4018,465.2904,-0.395,0.3308,-1.8761,4.0724|3.2,50.75,7.22,53.7,0.5,565.0399,49.9095,465.84,-0.4094,0.3597,-1.8685,4.0772|3.2,50.75,7.22,53.7,0.5,565.04,49.91,465.84,-0.4094,0.3597,-1.8685,4.0772|3.2,50.75,7.22,53.7,0.5,565.4171,50.3319,465.5524,-0.399,0.344,-1.8774,4.0725|3.2,50.75,7.22,53.7,0.5,565.2369,50.0087,465.658,-0.4069,0.3507,-1.8703,4.0812|3.2,50.75,7.22,53.7,0.5,565.2367,50.0086,465.658,-0.4069,0.3507,-1.8703,4.0812
S6291|-71.77,-32,-67,-17.5,4,-59,-11,-52|-72.87,-36,-69.77,-31.99,4,-64,0,-32|-74.01,-35.71,-25.28,7.04,5,-67.35,3.88,-38.22|-74.01,-35.71,-25.28,7.04,5,-66.87,4.37,-38.52|-81.03,-5.01,-75.21,1.45,6,-48,3,-44|-74.83,-55.96,-66.33,-51.99,6,-79,13,-14|-74.48,-43.5,-70.39,-35.99,7,-72,10,-32|-60.58,-33.78,-34.74,4.43,8,-60,-2,-41|-73.38,0.64,-59.8,12.25,8,-45,8,-33|-73.59,-52.43,-53.65,-21.78,9,-62,-1,-37|-81.41,-18.35,-68.67,-0.03,9,-58,0,-44|-79.1,-4.23,-66.87,12.52,10,-44,6,-36|-61.39,1.18,-56.47,8.58,12,-53,3,-47|-81.41,-45,-34.74,12.52,19,-57,1,-41|-69.66,-22.91,-57.52,-9.67,26,-61,2,-48|-62.65,-27.59,-54.24,-19.29,26,-61,2,-33|-91.72,-1.41,-89.19,0.18,44,-47,26,-42|-61.98,9.99,-60.85,10.9,44,-45,12,-33
S6292|-59.98,-52.51,-57.6,-51.16,2,-355,21,72
S6293|8.24,-30.64,25.27,-16.95,35,616,97,-251|8.24,-30.64,25.27,-16.95,999,615.64,102.08,-255.81
S6297|42.53,-26.59,51.03,-11.69,3,-198.383,-240.517,-107.909|42.53,-26.59,51.03,-11.69,999,-189,-242,-91
S6298|112.37,4.01,115.37,6.31,1,-689.5937,623.8405,-65.9357,-0.0233,1.1709,-0.8005,5.8854|112.37,4.01,115.37,6.31,5,-678,670,-48|114.09,4.01,115.37,5.11,6,-679,667,-49|109.31,0.85,119.61,7.67,19,-679,669,-48|114.09,4.01,115.37,5.11,100,-726.282,703.611,-48.999|109.31,1.56,117.31,7.67,5,-533.4,669.2,-52.5,0,0,4.28,9.4
S6299|-10.56,51.39,-5.34,55.43,1,482.5,-130.6,564.6,-1.042,-0.214,-0.631,8.15
S6300|-10.56,51.39,-5.34,55.43,1,482.5,-130.6,564.6,-1.042,-0.214,-0.631,8.15|-10.56,51.39,-5.34,55.43,6,506,-122,611
S6301|124.53,33.14,131.01,38.64,4,-147,506,687|122.83,20.37,154.05,45.54,9,-146.414,507.337,680.507|128.31,30.18,145.87,45.54,13,-148,507,685|122.83,20.37,145.87,45.54,29,-148,507,685|122.83,23.98,131.38,26.91,29,-158,507,676
S6302|-62.09,9.83,-60,11.51,2,-61.702,284.488,472.052|-62.09,9.83,-60,11.51,3,-61,285.2,471.6
S6304|-2.95,31.99,9.09,37.14,999,-73,-247,227
S6307|-8.67,18.97,11.99,38.8,1,-209.3622,-87.8162,404.6198,0.0046,3.4784,0.5805,-1.4547|1,25,3.3,32,5,-152.9,43.8,358.3,2.714,1.386,-2.788,-6.743|1.24,26.06,2.92,27.51,5,-168.52,-72.05,304.3|0,29.25,1.25,31,5,-169.559,-72.34,303.102|5.59,31.48,6.5,32.09,9,-156.5,-87.2,287.8,0,0,0.814,-0.38|-8.67,18.97,11.99,37.14,44,-186,-93,310|-2.95,31.99,9.09,37.14,44,-123,-206,219|8.83,27.5,9.92,28.3,100,-95.7,10.2,158.9|7.16,31.75,8,32.42,100,-165.914,-70.607,305.009|7.66,27.4,8.27,28.1,100,-181.7,64.7,247.2
S6309|-58.49,-35,-53.09,-30.09,1.5,-124.45,183.74,44.64,-0.4384,0.5446,-0.9706,-2.1365|-58.49,-35,-53.09,-30.09,999,-155,171,37
S6310|-20.22,10.64,-11.36,16.7,5,-30,190,89
S6311|-58.08,1.83,-52.66,9.35,11,-265,120,-358
S6312|13.58,46.64,16.17,47.84,0.5,601.705,84.263,485.227,4.7354,1.3145,5.393,-2.3887|9.53,46.4,17.17,49.02,1.5,577.326,90.129,463.919,5.137,1.474,5.297,2.4232|13.58,46.64,16.17,47.84,1,601.705,84.263,485.227,4.7354,1.3145,5.393,-2.3887
S6313|2.5,49.5,6.4,51.51,1,-106.8686,52.2978,-103.7239,0.3366,-0.457,1.8422,-1.2747|2.5,49.5,6.4,51.51,1,-99.059,53.322,-112.486,0.419,-0.83,1.885,-1|2.5,49.5,6.4,51.51,5,-125.8,79.9,-100.5|2.5,49.5,6.4,51.51,0.2,-106.8686,52.2978,-103.7239,0.3366,-0.457,1.8422,-1.2747|2.5,49.5,6.4,51.51,1,-99.1,53.3,-112.5,0.419,-0.83,1.885,-1
S6314|9.92,50.2,15.04,54.74,2,612.4,77,440.2,-0.054,0.057,-2.797,2.55|5.86,47.27,13.84,55.09,3,598.1,73.7,418.2,0.202,0.045,-2.455,6.7|6.11,47.27,13.84,50.34,1,597.1,71.4,412.1,0.894,0.068,-1.563,7.58|5.86,50.33,12.03,52.34,1,584.8,67,400.3,0.105,0.013,-2.378,10.29|6.58,52.33,11.59,55.09,1,590.5,69.5,411.6,-0.796,-0.052,-3.601,8.3|5.86,47.27,13.84,55.09,5,582,105,414,1.04,0.35,-3.08,8.3
S6315|-15.13,7.19,-7.65,12.68,30,-23,259,-9
S6316|20.26,43.62,29.74,48.27,10,103.25,-100.4,-307.19
S6318|46.54,28.53,48.48,30.09,1,-3.2,-5.7,2.8
S6319|47.78,29.17,48.16,29.45,1,226.702,-193.337,-35.371,-2.229,-4.391,9.238,0.9798|47.78,29.17,48.16,29.45,1,-20.8,11.3,2.4
S6322|-180,-90,180,90,2,0,0,4.5,0,0,0.554,0.219|-180,-90,180,90,2,0,0,4.5,0,0,0.554,0.2263
S6324|-180,-90,180,90,2,0,0,1.9,0,0,0.814,-0.38
S6600|-63.22,18.11,-62.92,18.33,10.5,-149.6455,294.585,112.8905,16.0492,8.1529,4.4,31.6145
S6601|-61.95,16.94,-61.61,17.22,10,-255,-15,71|-61.95,16.94,-61.61,17.22,44,-270,13,62
S6602|-61.55,15.14,-61.2,15.69,10,725,685,536
S6603|-61.84,11.94,-61.54,12.29,10,72,213.7,93
S6604|-62.29,16.62,-62.08,16.87,44,174,359,365
S6605|-62.92,17.06,-62.5,17.46,10,9,183,236|-62.92,17.06,-62.5,17.46,44,-7,215,225
S6606|-61.13,13.66,-60.82,14.16,2,-153,153,307|-61.13,13.66,-60.82,14.16,10,-149,128,296
S6607|-61.52,12.54,-61.07,13.44,1,195.671,332.517,274.607
S6611|113.76,22.13,114.51,22.58,1,-162.619,-276.959,-161.764,0.0678,-2.2436,-1.1588,-1.0942
S6613|116.72,-1.24,117.99,0,1,-404.78,685.68,45.47|114.55,-4.24,117.99,0,5,-387.06,636.53,46.29|116.96,-0.06,119.06,4.29,10,-403.4,681.12,46.56|114.55,-4.24,119.06,4.29,999,-403,684,41
S6614|50.69,24.55,51.68,26.2,0,-119.4248,-303.6587,-11.0006,1.1643,0.1745,1.0963,3.6571
S6615|-17.31,32.35,-16.23,33.15,44,-499,-249,314
S6616|-16.11,29.98,-15.79,30.21,44,-289,-124,60
S6618|-71.77,-32,-67,-17.5,4,-59,-11,-52|-72.87,-36,-69.77,-31.99,4,-64,0,-32|-74.01,-35.71,-25.28,7.04,5,-67.35,3.88,-38.22|-74.01,-35.71,-25.28,7.04,5,-66.87,4.37,-38.52|-81.03,-5.01,-75.21,1.45,6,-48,3,-44|-74.83,-55.96,-66.33,-51.99,6,-79,13,-14|-74.48,-43.5,-70.39,-35.99,7,-72,10,-32|-60.58,-33.78,-34.74,4.43,8,-60,-2,-41|-73.38,0.64,-59.8,12.25,8,-45,8,-33|-73.59,-52.43,-53.65,-21.78,9,-62,-1,-37|-81.41,-18.35,-68.67,-0.03,9,-58,0,-44|-79.1,-4.23,-66.87,12.52,10,-44,6,-36|-61.39,1.18,-56.47,8.58,12,-53,3,-47|-81.41,-45,-34.74,12.52,19,-57,1,-41|-69.66,-22.91,-57.52,-9.67,26,-61,2,-48|-62.65,-27.59,-54.24,-19.29,26,-61,2,-33|-91.72,-1.41,-89.19,0.18,44,-47,26,-42|-61.98,9.99,-60.85,10.9,44,-45,12,-33
S6620|-4.64,11.83,4,14.23,44,-106,-129,165
S6621|-63.21,17.82,-62.73,18.17,10,137,248,-430|-63.21,17.82,-62.73,18.17,10,151.613,253.832,-429.084,-0.0506,0.0958,-0.5974,-0.3971
S6622|-61.85,15.8,-60.97,16.55,0.1,-472.29,-5.63,-304.12,0.4362,-0.8374,0.2563,1.8984|-61.85,15.8,-60.97,16.55,10,-467,-16,-300|-61.85,15.8,-60.97,16.55,10,-471.06,-3.212,-305.843,0.4752,-0.9978,0.2068,2.1353
S6623|-54.45,3.43,-51.61,5.81,10,-186,230,110|-54.45,3.43,-51.61,5.81,1,-193.066,236.993,105.447,0.4814,-0.8074,0.1276,1.5649
S6625|-61.29,14.35,-60.76,14.93,0.1,126.93,547.94,130.41,-2.7867,5.1612,-0.8584,13.8227|-61.29,14.35,-60.76,14.93,10,186,482,151|-61.29,14.35,-60.76,14.93,0.1,127.744,547.069,118.359,-3.1116,4.9509,-0.8837,14.1012
S6626|55.16,-21.42,55.91,-20.81,44,94,-948,-1262|55.16,-21.42,55.91,-20.81,0.1,789.524,-626.486,-89.904,0.6006,76.7946,-10.5788,-32.3241
S6628|-150,-17.93,-149.09,-17.41,10,162,117,154
S6629|-151.91,-16.96,-150.89,-16.17,1,72.51,345.411,79.241,-1.5862,-0.8826,-0.5495,1.3653|-151.91,-16.96,-150.89,-16.17,10,65,342,77
S6630|-140.31,-9.01,-139.96,-8.72,1,165.804,216.213,180.26,-0.6251,-0.4515,-0.0721,7.4111|-140.21,-9.57,-139.95,-9.27,1,259.623,297.105,197.588,1.5049,2.1221,0.4682,27.0156|-139.66,-9,-139.44,-8.81,2,1363.857,1362.18,398.566,-4.5139,-6.7582,-1.0504,268.3517|-140.31,-9.57,-139.44,-8.72,10,84,274,65
S6632|44.98,-13.05,45.35,-12.61,10,-382,-59,-262|44.98,-13.05,45.35,-12.61,0.3,-599.928,-275.552,-195.665,-0.0835,-0.4715,0.0602,49.2814
S6633|166.98,-21.24,167.52,-20.62,1,335.47,222.58,-230.94|166.98,-21.24,167.52,-20.62,0.1,137.092,131.675,91.478,-1.9435,-11.5995,-4.3316,-7.4801
S6634|163.92,-22.45,167.09,-20.03,2,-11.64,-348.6,291.98|166.35,-22.37,166.54,-22.19,0.1,48.812,-205.932,343.993,-3.4427,-0.4999,4.0878,6.5215|163.92,-22.45,167.09,-20.03,0.3,97.297,-263.243,310.879,-1.5999,0.8387,3.1409,13.326
S6635|166.44,-20.77,166.71,-20.34,1,-56.263,16.136,-22.856|166.44,-20.77,166.71,-20.34,0.1,-122.386,-188.707,103.334,3.511,-4.9665,-5.7048,4.4799|166.44,-20.77,166.71,-20.34,0.5,-56.263,16.136,-22.856
S6636|139.44,-66.78,141.5,-66.1,10,365,194,166
S6637|136,-67.13,142,-65.61,10,325,154,172|139.44,-66.78,141.5,-66.1,0.5,324.912,153.282,172.026
S6638|-56.48,46.69,-56.07,47.19,1,11.363,424.148,373.13
S6639|-176.25,-13.41,-176.07,-13.16,10,253,-132,-127
S6641|167.75,-21.71,168.19,-21.32,2,287.58,177.78,-135.41|167.75,-21.71,168.19,-21.32,0.1,-408.809,366.857,-412.987,1.8843,-0.5308,2.1657,-121.0994
S6642|167.36,-22.73,167.61,-22.49,10,-13,-348,292|167.36,-22.73,167.61,-22.49,0.1,244.42,85.352,168.129,-8.936,7.752,12.5952,14.2723
S6643|163.54,-19.85,163.75,-19.5,1,-480.26,-438.32,-643.429,16.3119,20.1721,-4.0349,-111.7002
S6644|166.35,-22.37,166.54,-22.19,1,-10.18,-350.43,291.37|166.35,-22.37,166.54,-22.19,0.1,-166.0684,-154.7826,254.8282,-37.546,7.7018,-10.2029,-30.84
S6646|43.16,-11.99,43.55,-11.31,999,-963,510,-359
S6649|-180,-90,180,90,3,0.06,-0.517,-0.223,0.0183,-0.0003,0.007,-0.011
S6657|-24.66,63.34,-13.38,66.59,10,-28,199,5
S6658|-24.66,63.34,-13.38,66.59,7,-73,47,-83
S6660|-9.17,70.75,-7.87,71.24,1,982.6087,552.753,-540.873,6.6816,-31.6115,-19.8482,16.805
S6663|-17.31,32.58,-16.23,33.15,1,-210.502,-66.902,-48.476,2.094,-15.067,-5.817,0.485|-17.31,32.58,-16.23,33.15,5,-502.862,-247.438,312.724|-16.44,32.96,-16.23,33.15,0.2,-503.3,-247.574,313.025|-17.31,32.58,-16.66,32.93,1,-303.956,224.556,214.306,9.405,-6.626,-12.583,1.327|-17.31,32.35,-16.23,33.15,2,-503.229,-247.375,312.582
S6664|-25.92,36.87,-24.72,37.96,1,-208.719,129.685,52.092,-0.195,-0.014,0.327,0.198|-25.92,37.65,-25.08,37.96,1,-211.939,137.626,58.3,-0.089,0.251,0.079,0.384|-25.92,36.87,-24.72,37.96,5,-204.619,140.176,55.226|-25.92,37.65,-25.08,37.96,5,-204.633,140.216,55.199|-25.26,36.87,-24.96,37.08,0.1,-205.808,140.771,54.326|-25.92,37.65,-25.08,37.96,0.3,-204.519,140.159,55.404|-25.92,36.87,-24.72,37.96,2,-204.926,140.353,55.063
S6665|-28.9,38.32,-26.97,39.14,1,-103.088,162.481,-28.276,0.167,0.082,0.168,-1.504|-28.37,38.48,-27.71,38.8,1,-100.306,161.246,-48.761,-0.192,-0.385,0.076,0.131|-28.61,38.32,-27.98,38.61,1,-95.323,166.098,-69.942,-0.215,-1.031,0.047,1.922|-27.44,38.57,-26.97,38.86,1,-105.854,165.589,-38.312,-0.003,-0.026,0.024,-0.048|-28.9,38.46,-28.54,38.7,1,-104,162.924,-38.882,-0.075,-0.071,0.051,-0.338|-28.9,38.32,-26.97,39.14,5,-106.226,166.366,-37.893|-28.37,38.48,-27.71,38.8,5,-106.253,166.239,-37.854|-28.61,38.32,-27.98,38.61,5,-106.044,166.655,-37.876|-27.44,38.57,-26.97,38.86,5,-106.301,166.27,-37.916|-28.9,38.46,-28.54,38.7,5,-106.248,166.244,-37.845|-28.13,38.97,-27.88,39.14,0.2,-105.359,165.804,-37.05|-28.9,38.46,-28.54,38.7,0.5,-105.377,165.769,-36.965|-27.44,38.57,-26.97,38.86,0.6,-106.235,166.236,-37.768|-28.37,38.48,-27.71,38.8,0.8,-105.756,165.972,-37.313|-28.61,38.32,-27.98,38.61,1,-105.531,166.39,-37.326|-28.9,38.32,-26.97,39.14,2,-105.679,166.1,-37.322
S6666|-9.56,36.95,-6.19,42.16,1,631.392,-66.551,481.442,1.09,-4.445,-4.487,-4.43|-9.56,36.95,-6.19,42.16,5,508.088,-191.042,565.223
S6668|-10.56,34.88,38.01,84.73,6,-86,-98,-119
S6672|-177.25,-44.64,-175.54,-43.3,26,175,-38,113
S6673|-177.25,-44.64,-175.54,-43.3,2,174.05,-25.49,112.57,0,0,0.554,0.2263
S6675|144.58,13.18,145.01,13.7,6,-100,-248,259
S6676|100.09,13.92,107.64,22.5,6,42.358,-124.688,-37.366
S6677|100.09,13.92,107.64,22.5,6,43.933,-129.593,-39.331
S6678|100.09,13.92,107.64,22.5,5,44.585,-131.212,-39.544
S6679|-17.08,19.37,-15.88,21.34,1,-80.01,253.26,291.19
S6680|-16.11,17.89,-15.83,18.25,5,124.5,-63.5,-281
S6682|88.01,18.56,92.67,26.64,1,283.729,735.942,261.143
S6683|116.04,3,129.95,22.18,0.05,-127.62,-67.24,-47.04,-3.068,4.903,1.578,-1.06
S6684|72.81,-0.69,73.69,7.08,44,-133,-321,50
S6687|-158.13,-31.24,-131.97,-4.52,0.5,0.072,-0.507,-0.245,0.0183,-0.0003,0.007,-0.0093|-158.13,-31.24,-131.97,-4.52,1,0,0,0
S6688|-138.75,-10.6,-138.54,-10.36,2,347.175,1077.618,2623.677,33.9058,-70.6776,9.4013,186.0647
S6689|-139.23,-9.89,-138.75,-9.64,2,410.793,54.542,80.501,-2.5596,-2.3517,-0.6594,17.3218|-139.19,-10.08,-138.98,-9.86,2,374.787,-58.914,-1.202,-16.1928,-11.4629,-5.5287,-0.5502
S6690|-149.7,-17.93,-149.09,-17.44,1,221.597,152.441,176.523,2.403,1.3893,0.884,11.4648
S6691|-150,-17.63,-149.73,-17.41,1,218.769,150.75,176.75,3.5231,2.0037,1.288,10.9817
S6692|-152.39,-16.57,-152.14,-16.34,1,217.109,86.452,23.711,0.0183,-0.0003,0.007,-0.0093
S6693|52.09,27.63,52.26,27.81,0.2,0,-0.15,0.68
S6695|26.38,-12.01,27.75,-11.13,1,-86.001,-236.8886,-296.5097,3.976,0.002,6.203,12.315|26.38,-12.01,27.75,-11.13,1.5,-103.746,-9.614,-255.95|26.38,-12.01,27.75,-11.13,0.5,-86.001,-236.8886,-296.5097,3.976,0.002,6.203,12.315
S6698|68.69,-49.78,70.62,-48.6,10,145,-187,103
S6699|57.25,-20.57,57.85,-19.94,2,-770.1,158.4,-498.2
S6701|12.17,-6.04,16.28,-4.28,5,-79.9,-158,-168.9
S6705|10.53,-6.04,12.37,-5.05,11,-255,-29,-103.1,0,0,0.814,-0.38
S6706|32.34,27.19,34.27,30.01,5,-146.21,112.63,4.05
S6707|-166.36,23.69,-166.03,23.93,44,114,-116,-333
S6708|96.76,-12.27,96.99,-11.76,44,-491,-22,435
S6709|141.2,24.67,141.42,24.89,44,145,75,-272
S6710|-5.85,-16.08,-5.59,-15.85,1,-323.65,551.39,-491.22|-5.85,-16.08,-5.59,-15.85,44,-320,550,-494|-5.85,-16.08,-5.59,-15.85,0.1,-112.854,12.27,-18.913,2.1692,16.8896,17.1961,-19.5452|-5.85,-16.08,-5.59,-15.85,0.15,-323.65,551.39,-491.22
S6711|153.91,24.22,154.05,24.35,44,124,-234,-25
S6712|-14.46,-8.03,-14.24,-7.83,44,-205,107,53
S6713|41.75,10.94,43.48,12.72,17,-77,-128,142
S6714|168.09,-20.31,169.95,-17.37,35,-127,-769,472
S6715|165.73,-77.94,167.43,-77.17,999,-104,-129,239
S6716|-174.6,-4.76,-170.66,-2.68,26,298,-304,-375
S6717|-82.33,20.86,-72.68,30.83,6,-2,151,181
S6718|156.44,-8.86,158.2,-7.52,44,230,-199,-752|159.55,-9.98,160.88,-9.2,44,252,-209,-751
S6719|-109.51,-27.25,-109.16,-27.01,44,211,147,111
S6720|176.81,-20.81,-178.15,-12.42,2,0,0,4.5,0,0,0.554,0.2263|176.81,-19.22,-179.77,-16.1,40,-35.173,136.571,-36.964,-1.37,0.842,4.718,-1.537
S6721|176.81,-19.22,-179.77,-16.1,7,265.025,384.929,-194.046
S6722|-38.08,-54.95,-35.74,-53.93,44,-794,119,-298
S6723|-81.46,19.21,-81.04,19.41,1,-179.483,-69.379,-27.584,-7.862,8.163,6.042,-13.925|-81.46,19.21,-81.04,19.41,1,67.8,106.1,138.8|-81.46,19.21,-81.04,19.41,0.3,-179.483,-69.379,-27.584,-7.862,8.163,6.042,-13.925
S6724|72.3,-7.49,72.55,-7.18,44,208,-435,-229
S6725|-169.59,16.67,-169.47,16.79,44,189,-79,-202
S6726|-80.14,19.63,-79.69,19.78,1,8.853,-52.644,180.304,-0.393,-2.323,2.96,-24.081|-80.14,19.63,-79.69,19.78,1,44.4,109,151.7|-80.14,19.63,-79.69,19.78,44,42,124,147|-80.14,19.63,-79.69,19.78,0.15,8.853,-52.644,180.304,-0.393,-2.323,2.96,-24.081
S6727|-177.45,28.13,-177.31,28.28,44,403,-81,277
S6728|-18.22,27.58,-16.08,28.9,44,-307,-92,127
S6729|-130.16,-25.14,-130.01,-25,44,185,165,42
S6730|166.47,-17.32,168.71,-14.57,44,170,42,84
S6732|162.27,8.66,167.82,19.38,6,102,52,-38
S6733|166.55,19.22,166.72,19.38,44,276,-57,149
S6734|-12.76,-40.42,-9.8,-37,44,-632,438,-609
S6735|162.85,5.21,163.1,5.43,44,647,1777,-1124
S6736|-60.89,-63.08,-60.35,-62.82,35,260,12,-147
S6739|113.76,22.13,114.51,22.58,1,-156,-271,-189
S6740|18.92,39.87,-168.97,85.19,0.5,-1.08,-0.27,-0.9,0,0,0.16,-0.12|-180,-90,180,90,1.5,0,0,1.5,0,0,0.076,0
S6741|-7.49,61.33,-6.33,62.41,1,-242.83,-263.21,-36.71,0,0,-0.156,1.2|-7.49,61.33,-6.33,62.41,10,-240.33,-267.41,-34.61
S6743|38.79,29.06,48.61,37.39,1,70.995,-335.916,262.898|38.79,29.06,48.61,37.39,0.3,70.995,-335.916,262.898
S6744|38.79,29.06,48.61,37.39,30,-242.2,-144.9,370.3
S6745|11.89,50.2,15.04,51.66,1,612.4,77,440.2,-0.054,0.057,-2.797,2.55
S6746|9.92,50.2,12.56,51.64,1,599.4,72.4,419.2,-0.062,-0.022,-2.723,6.46
S6748|178.42,-17.07,-179.77,-16.1,50,51,391,-36
S6750|166.44,-20.77,166.71,-20.34,1,-56.263,16.136,-22.856|166.44,-20.77,166.71,-20.34,0.1,-122.386,-188.707,103.334,3.511,-4.9665,-5.7048,4.4799|166.44,-20.77,166.71,-20.34,0.5,-56.263,16.136,-22.856
S6751|99.59,1.13,104.6,6.72,15,-11,851,5
S6752|177.19,-18.32,178.75,-17.25,5,98,390,-22
S6754|9.31,19.5,26.21,35.23,0.1,-208.4058,-109.8777,-2.5764
S6756|102.14,8.33,109.53,23.4,1,-191.9044,-39.3032,-111.4503,0.0093,-0.0198,0.0043,0.2529|104.24,9.35,107.11,11.04,1,-192.873,-39.382,-111.202,-0.0021,-0.0005,0.0034,0.0188
S6801|5.96,45.82,10.49,47.81,1.5,674.374,15.056,405.346
S6802|-79.1,-4.23,-66.87,12.52,10,307,304,-318
S6803|-9.56,36.95,-6.19,42.16,2,-288.885,-91.744,126.244,-1.691,0.41,-0.211,-4.598
S6804|118.71,-6.54,120.78,-1.88,999,-587.8,519.75,145.76
S6805|9.53,46.4,17.17,49.02,1.5,577.326,90.129,463.919,5.137,1.474,5.297,2.4232|13.38,40.85,23.04,46.88,7.8,560.8686,182.2634,473.9768,8.6918,2.5901,4.5537,-6.9539
S6806|8.08,38.82,9.89,41.31,44,-225,-65,9
S6807|-4.87,41.31,9.63,51.14,2,-168,-60,320
S6810|43.18,-25.64,50.56,-11.89,3,-198.383,-240.517,-107.909|43.18,-25.64,50.56,-11.89,999,-189,-242,-91
S6811|-2.95,31.99,9.09,37.14,999,-73,-247,227
S6813|95.16,-8.91,115.77,5.97,6,-377,681,-50
S6815|19.57,34.88,28.3,41.75,12.9,1.0556,1.3117,-77.5877,-1.3231,-4.3782,4.0574,119.4565
S6816|7.49,30.23,11.59,37.4,14,-263,6,431
S6817|4.68,57.93,31.22,71.21,3,278.3,93,474.5,7.889,0.05,-6.61,6.21
S6818|12.09,48.58,18.86,51.06,1,572.213,85.334,461.94,4.9732,1.529,5.2484,3.5378|12.09,48.58,18.86,51.06,1,570.8,85.7,462.8,4.998,1.587,5.261,3.56|16.84,47.73,22.56,49.61,1,485,169.5,483.8,7.786,4.398,4.103,0
S6820|114.55,-4.24,119.06,4.29,999,-403,684,41
S6904|-9.56,36.95,-6.19,42.16,1,631.392,-66.551,481.442,1.09,-4.445,-4.487,-4.43|-9.56,36.95,-6.19,42.16,5,508.088,-191.042,565.223
U1025|0.001
U1026|1
U1027|3.16887651727315e-11
U1031|2.777778e-07
U1032|0
U1033|0.01
U1034|3.16887651727315e-10
U1035|57.2957795130823
U1042|3.16887651727315e-08
U1043|8.8e-12
U9001|1
U9002|0.3048
U9003|0.304800609601219
U9005|0.3047972654
U9014|1.8288
U9030|1852
U9031|1.0000135965
U9033|20.1168402336805
U9034|0.201168402336805
U9035|1609.34721869444
U9036|1000
U9037|0.9143917962
U9038|20.1166195164
U9039|0.201166195164
U9040|0.914398414616029
U9041|0.304799471538676
U9042|20.1167651215526
U9043|0.201167651215526
U9050|0.9143992
U9051|0.304799733333333
U9052|20.1167824
U9053|0.201167824
U9060|0.914399204289812
U9061|0.304799734763271
U9062|20.1167824943759
U9063|0.201167824943759
U9070|0.304800833333333
U9080|0.304799510248147
U9081|0.30479841
U9082|0.3047996
U9083|0.3047995
U9084|0.914398530744441
U9085|0.91439523
U9086|0.9143988
U9087|0.9143985
U9093|1609.344
U9094|0.304799710181509
U9095|0.3048007491
U9096|0.9144
U9097|20.1168
U9098|0.201168
U9099|0.914398
U9101|57.2957795130823
U9102|1
U9103|0.0166666666667
U9104|0.0002777777778
U9105|0.9
U9106|0.9
U9109|5.72957795e-05
U9112|0.009
U9113|9e-05
U9114|0.05625
U9122|1
U9204|100.584201168402
U9205|50.2921005842012
U9206|25.1460502921006
U9207|37.5
U9208|25
U9209|12.5
U9210|6.25
U9211|3.125
U9300|0.304799333333333
U9301|20.116756
U9302|0.20116756
V3855|1
V3886|1
V3900|1
V4440|1
V4458|1
V5193|1
V5195|1
V5214|1
V5237|1
V5317|1
V5336|1
V5597|1
V5600|1
V5601|1
V5602|1
V5603|1
V5604|1
V5605|1
V5606|1
V5607|1
V5608|1
V5609|1
V5610|1
V5611|1
V5612|1
V5613|1
V5614|0.3048
V5615|1
V5616|1
V5617|1
V5618|1
V5619|1
V5620|1
V5621|1
V5701|1
V5702|0.304800609601219
V5703|1
V5704|1
V5705|1
V5706|1
V5709|1
V5710|1
V5711|1
V5712|1
V5713|1
V5714|1
V5715|1
V5716|1
V5717|1
V5718|1
V5719|1
V5720|1
V5721|1
V5722|1
V5723|1
V5724|1
V5725|1
V5726|1
V5727|1
V5728|1
V5729|1
V5730|1
V5731|1
V5732|1
V5733|1
V5734|1
V5735|1
V5736|1
V5737|1
V5738|1
V5739|1
V5740|1
V5741|1
V5742|1
V5743|1
V5744|1
V5745|1
V5746|1
V5747|1
V5748|1
V5749|1
V5750|1
V5751|1
V5752|1
V5753|1
V5754|0.3048007491
V5755|1
V5756|1
V5757|1
V5758|1
V5759|1
V5760|1
V5761|1
V5762|1
V5763|1
V5764|1
V5765|1
V5766|1
V5767|1
V5768|1
V5769|1
V5770|1
V5771|1
V5772|1
V5773|1
V5774|1
V5775|1
V5776|1
V5777|1
V5778|1
V5779|1
V5780|1
V5781|1
V5782|1
V5783|1
V5784|1
V5785|1
V5786|1
V5787|1
V5788|1
V5789|1
V5790|1
V5791|1
V5792|1
V5793|1
V5794|1
V5795|1
V5796|1
V5797|1
V5798|1
V5799|1
V5829|1
V5831|1
V5843|1
V5861|1
V5862|1
V5863|1
V5864|1
V5865|1
V5866|1
V5867|1
V5868|1
V5869|1
V5870|1
V5871|1
V5872|1
V5873|1
V5874|1
V5941|1
V6130|0.3048
V6131|0.3048
V6132|0.3048
V6178|1
V6179|1
V6180|1
V6181|1
V6182|1
V6183|1
V6184|1
V6185|1
V6186|1
V6187|1
V6357|1
V6358|0.304800609601219
V6359|0.304800609601219
V6360|0.304800609601219
V6638|1
V6639|1
V6640|1
V6641|1
V6642|1
V6643|1
V6644|1
V6647|1
V6693|1
V6694|1
V6695|1
V6916|1
V7446|1
V7447|1
V7651|1
V7652|1
V7699|1
V7700|1
V7707|1
V7832|1
V7837|1
V7839|1
V7841|1
V7888|1
V7889|1
V7890|1
V7962|1
V7968|1
V7976|1
V7979|1
V8050|0.3048
V8051|0.3048
V8052|0.304800609601219
V8053|0.304800609601219
V8089|1
V8228|0.3048
V8266|1
V8267|1
V8357|1
V8358|1
V8378|1
V8434|1
V8675|1
V8690|1
V8691|1
V8841|1
V8881|1
V8897|0.3048
V8904|1
V8911|1
V9130|1
V9245|1
V9255|1
V9274|1
V9279|1
V9287|1
V9288|1
V9303|1
V9335|1
V9351|1
V9389|1
V9390|1
V9392|1
V9393|1
V9394|1
V9395|1
V9396|1
V9397|1
V9398|1
V9399|1
V9400|1
V9401|1
V9402|1
V9451|1
V9458|1
V9471|1
V9650|1
V9651|1
V9663|1
V9666|1
V9669|1
V9672|1
V9675|1
V9681|1
V9721|1
V9722|1
V9923|1
V9927|1
V20000|1
V20034|1
V20035|1
V20036|1
`;
